import type { Clock } from "../../messages/overlay.ts";
import {
  areCommentsSwitchedOff,
  COMMENT_SWITCH_ATTRIBUTE,
  isShowingAdvert,
  type Player,
} from "../../niconico/player.ts";

const EVENTS = [
  "play",
  "playing",
  "pause",
  "waiting",
  "seeking",
  "seeked",
  "ratechange",
  "timeupdate",
  "ended",
  "emptied",
  "visibilitychange",
];

/** How the site is showing comments at this moment. */
export interface Playback {
  /** Null while it shows none. */
  clock: Clock | null;
  /** In device pixels. */
  width: number;
  opacity: string;
}

export function readPlayback(player: Player): Playback {
  const { video, canvas } = player;
  const { opacity, visibility } = getComputedStyle(canvas);
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const isBlank =
    width === 0 ||
    visibility !== "visible" ||
    document.hidden ||
    areCommentsSwitchedOff() ||
    isShowingAdvert(player);
  const isRunning = !video.paused && !video.seeking && video.readyState >= video.HAVE_FUTURE_DATA;
  const clock = { seconds: video.currentTime, rate: isRunning ? video.playbackRate : 0, readAt: Date.now() };
  return { clock: isBlank ? null : clock, width, opacity };
}

/** Calls back whenever `readPlayback` may give something new. Returns a stop function. */
export function watchPlayback({ canvas }: Player, onChange: () => void): () => void {
  const listeners = new AbortController();
  // Media events do not bubble. Capturing them on the document hears the adverts' too.
  for (const type of EVENTS)
    document.addEventListener(type, onChange, { capture: true, signal: listeners.signal });
  const resizes = new ResizeObserver(onChange);
  resizes.observe(canvas);
  const mutations = new MutationObserver(onChange);
  mutations.observe(document, { subtree: true, attributeFilter: [COMMENT_SWITCH_ATTRIBUTE] });
  for (const element of [canvas, canvas.parentElement ?? canvas])
    mutations.observe(element, { attributes: true });
  return () => {
    listeners.abort();
    resizes.disconnect();
    mutations.disconnect();
  };
}
