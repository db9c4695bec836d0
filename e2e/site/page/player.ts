import type { WatchData } from "../watch-data.ts";
import { clock, find, sceneryUrl } from "./dom.ts";
import { Timeline } from "./timeline.ts";

export interface Player {
  timeline: Timeline;
  canvas: HTMLCanvasElement;
  /** False during an advert, and when the viewer has switched comments off. */
  showsComments(): boolean;
}

const HIDE_COMMENTS = "コメントを非表示にする";
const SHOW_COMMENTS = "コメントを表示する";
const ADVERT_SECONDS = 5;

export function startPlayer(root: HTMLElement, data: WatchData, signal: AbortSignal): Player {
  const video = find<HTMLVideoElement>(root, '[data-name="video-content"]');
  const canvas = find<HTMLCanvasElement>(root, "canvas");
  const timeline = new Timeline(root, signal);
  const playButton = find(root, ".play");
  const commentButton = find(root, ".comments");
  const on = (selector: string, type: string, listener: (value: string) => void) => {
    const control = find<HTMLInputElement>(root, selector);
    control.addEventListener(type, () => listener(control.value));
  };
  // play() rejects when a pause or a navigation overtakes it.
  const play = () => video.play().catch(() => {});

  const query = new URLSearchParams(location.search);
  video.muted = true;
  video.src = `/media/${data.video.duration <= 120 ? 120 : 1500}.webm`;
  video.currentTime = Number(query.get("from"));
  if (!query.has("paused")) void play();
  signal.addEventListener("abort", () => video.pause());
  if (["cooking", "anime"].includes(data.genre.key)) {
    Object.assign(find(root, ".scenery"), { src: sceneryUrl(data.genre.key), hidden: false });
  }

  let shownState = "";
  timeline.addEventListener("tick", () => {
    const { seconds, length, isPlaying, isOnSponsor } = timeline;
    const time = `${clock(seconds)} / ${clock(length)}`;
    const state = `${time} ${isPlaying} ${isOnSponsor}`;
    if (state === shownState) return;
    shownState = state;
    find(root, ".clock").textContent = time;
    find(root, '[data-name="supporter-content"]').hidden = !isOnSponsor;
    playButton.textContent = isPlaying ? "❚❚" : "▶";
    playButton.ariaLabel = isPlaying ? "一時停止する" : "再生する";
  });

  on(".play", "click", () => timeline.togglePlay());
  on(".rate", "change", (value) => {
    video.playbackRate = Number(value);
  });
  on(".opacity", "change", (value) => {
    canvas.style.opacity = value;
  });
  on(".comments", "click", () => {
    commentButton.ariaLabel = commentButton.ariaLabel === HIDE_COMMENTS ? SHOW_COMMENTS : HIDE_COMMENTS;
  });
  on(".in-window", "click", () => root.classList.toggle("filling"));
  on(".fullscreen", "click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen(),
  );

  const adverts = find(root, "#nv_watch_VideoAdContainer");
  const advert = find<HTMLVideoElement>(adverts, "video");
  let resumeAfterAdvert = false;
  on(".advert", "click", () => {
    resumeAfterAdvert = !video.paused;
    video.pause();
    adverts.classList.add("playing");
    advert.muted = true;
    advert.src = `/media/120.webm#t=${120 - ADVERT_SECONDS}`;
    void advert.play();
  });
  advert.addEventListener("ended", () => {
    adverts.classList.remove("playing");
    if (resumeAfterAdvert) void play();
  });

  const record = (event: string) => window.standIn.playerEvents.push(event);
  video.addEventListener("seeking", () => record("seek"));
  root.addEventListener("click", () => record("click"));
  document.addEventListener(
    "keydown",
    (event) => {
      const typing =
        event.target instanceof Element && event.target.matches("input, select, textarea, button");
      if (event.key !== " " || typing) return;
      event.preventDefault();
      record("space");
      timeline.togglePlay();
    },
    { signal },
  );

  return {
    timeline,
    canvas,
    showsComments: () => commentButton.ariaLabel === HIDE_COMMENTS && !adverts.classList.contains("playing"),
  };
}
