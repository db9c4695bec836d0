/** What is known of the site's player. Only `data-name` values, ids and labels: its class names are generated. */

const VIDEO = 'video[data-name="video-content"]';
const COMMENT_CANVAS = '[data-name="comment"] > canvas';
const FULLSCREEN_TARGET = '[data-styling-name="fullscreen-target"]';
const ADVERT_VIDEOS = "#nv_watch_VideoAdContainer video";
/** The button's label says what a click would do, so this one means that comments are off. */
const SHOW_COMMENTS_BUTTON = 'button[aria-label="コメントを表示する"]';
const COMMENT_BUTTON = `button[aria-label="コメントを非表示にする"], ${SHOW_COMMENTS_BUTTON}`;

/** The attribute that changes when the viewer switches comments on or off. */
export const COMMENT_SWITCH_ATTRIBUTE = "aria-label";

/** The site replaces these elements when the video changes. */
export interface Player {
  video: HTMLVideoElement;
  /** Where the site draws comments. */
  canvas: HTMLCanvasElement;
  /** What fills the screen in both fullscreen modes. Anything outside it is lost to view there. */
  container: HTMLElement;
}

export function findPlayer(): Player | undefined {
  const video = document.querySelector<HTMLVideoElement>(VIDEO);
  const canvas = document.querySelector<HTMLCanvasElement>(COMMENT_CANVAS);
  const container = canvas?.closest<HTMLElement>(FULLSCREEN_TARGET) ?? canvas?.parentElement?.parentElement;
  return video && canvas && container ? { video, canvas, container } : undefined;
}

/** The site's comment on/off button, beside which ours belongs. */
export function findCommentButton(): HTMLButtonElement | null {
  return document.querySelector<HTMLButtonElement>(COMMENT_BUTTON);
}

export function areCommentsSwitchedOff(): boolean {
  return document.querySelector(SHOW_COMMENTS_BUTTON) !== null;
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
  return 1000 * (document.querySelector<HTMLVideoElement>(VIDEO)?.currentTime || from || 0);
}

/** Keeps the use of one of our buttons from the player, which would take it as a wish to pause. */
export function shieldFromPlayer(button: HTMLElement): void {
  for (const type of ["click", "pointerdown", "pointerup"]) {
    button.addEventListener(type, (event) => event.stopPropagation());
  }
  button.addEventListener("keydown", (event) => event.key === " " && event.stopPropagation());
}
