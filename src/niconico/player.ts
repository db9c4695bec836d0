// What is known of the site's player. Only `data-name` values, ids and labels: its class names are generated.
import { findActiveEntry } from "./shorts.ts";

const VIDEO = 'video[data-name="video-content"]';
const COMMENT_CANVAS = '[data-name="comment"] > canvas';
const FULLSCREEN_TARGET = '[data-styling-name="fullscreen-target"]';
const ADVERT_VIDEOS = "#nv_watch_VideoAdContainer video";
/** The button's label says what a click would do, so this one means that comments are off. */
const SHOW_COMMENTS_BUTTON = 'button[aria-label="コメントを表示する"]';
const COMMENT_BUTTON = `button[aria-label="コメントを非表示にする"], ${SHOW_COMMENTS_BUTTON}`;

/** The attribute that changes when the viewer switches comments on or off. */
export const COMMENT_SWITCH_ATTRIBUTE = "aria-label";

/** What the tab check counts. */
export const PLAYER_SELECTORS = {
  video: VIDEO,
  commentCanvas: COMMENT_CANVAS,
  fullscreenTarget: FULLSCREEN_TARGET,
  commentButton: COMMENT_BUTTON,
  advertVideos: ADVERT_VIDEOS,
};

/** The site replaces these elements when the video changes. */
export interface Player {
  video: HTMLVideoElement;
  /** Where the site draws comments. */
  canvas: HTMLCanvasElement;
  /** What fills the screen in both fullscreen modes. Anything outside it is lost to view there. */
  container: HTMLElement;
  /** On shorts: the entry of the playlist that holds this player. */
  entry: HTMLElement | null;
}

/** Looks only in the player that is playing, where the page has several. */
function find<Found extends Element>(selector: string): Found | null {
  return (findActiveEntry() ?? document).querySelector<Found>(selector);
}

export function findPlayer(): Player | undefined {
  const entry = findActiveEntry();
  const video = find<HTMLVideoElement>(VIDEO);
  const canvas = find<HTMLCanvasElement>(COMMENT_CANVAS);
  const container =
    entry ?? canvas?.closest<HTMLElement>(FULLSCREEN_TARGET) ?? canvas?.parentElement?.parentElement;
  return video && canvas && container ? { video, canvas, container, entry } : undefined;
}

export function isStillPlaying({ video, canvas, entry }: Player): boolean {
  return video.isConnected && canvas.isConnected && entry === findActiveEntry();
}

/** The site's comment on/off button, beside which ours belongs. The players of shorts may share one. */
export function findCommentButton(): HTMLButtonElement | null {
  return find(COMMENT_BUTTON) ?? document.querySelector(COMMENT_BUTTON);
}

export function areCommentsSwitchedOff(): boolean {
  return findCommentButton()?.matches(SHOW_COMMENTS_BUTTON) === true;
}

export function isShowingAdvert({ video }: Player): boolean {
  return [...document.querySelectorAll<HTMLVideoElement>(ADVERT_VIDEOS)].some((advert) => {
    if (advert.ended) return false;
    return !advert.paused || (video.paused && advert.currentTime > 0 && advert.checkVisibility());
  });
}

/** True in real fullscreen, and in the mode that fills the browser's window. */
export function isFullscreen({ container }: Player): boolean {
  return document.fullscreenElement !== null || getComputedStyle(container).position === "fixed";
}

/** The current page's address, made to start playback at the given time. */
export function resumeUrl(seconds: number): URL {
  const url = new URL(location.href);
  url.hash = "";
  url.searchParams.set("from", String(Math.floor(seconds)));
  return url;
}

/** Where playback stands, or where the address asks it to start. */
export function playheadMs(): number {
  const from = Number(new URLSearchParams(location.search).get("from"));
  return 1000 * (find<HTMLVideoElement>(VIDEO)?.currentTime || from || 0);
}

/** Keeps the use of one of our buttons from the player, which would take it as a wish to pause. */
export function shieldFromPlayer(button: HTMLElement): void {
  for (const type of ["click", "pointerdown", "pointerup"]) {
    button.addEventListener(type, (event) => event.stopPropagation());
  }
  button.addEventListener("keydown", (event) => event.key === " " && event.stopPropagation());
}
