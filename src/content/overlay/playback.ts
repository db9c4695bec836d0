import {
  areCommentsSwitchedOff,
  COMMENT_SWITCH_ATTRIBUTE,
  isShowingAdvert,
  type Player,
} from "../../niconico/player.ts";
import { watchSeekBar } from "../../niconico/seek-bar.ts";

const EVENTS = [
  "play",
  "playing",
  "pause",
  "waiting",
  "seeking",
  "seeked",
  "ratechange",
  "durationchange",
  "timeupdate",
  "ended",
  "emptied",
  "visibilitychange",
];

/** How the site is showing comments at this moment. */
export interface Playback {
  isBlank: boolean;
  /** In device pixels. */
  width: number;
  opacity: string;
}

export function readPlayback(player: Player): Playback {
  const { canvas } = player;
  const { opacity, visibility } = getComputedStyle(canvas);
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const isBlank =
    width === 0 ||
    visibility !== "visible" ||
    document.hidden ||
    areCommentsSwitchedOff() ||
    isShowingAdvert(player);
  return { isBlank, width, opacity };
}

/** Calls back whenever `readPlayback` or the player's clock may give something new. Returns a stop function. */
export function watchPlayback(player: Player, onChange: () => void): () => void {
  const { canvas } = player;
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
  const stopWatchingBar = watchSeekBar(player, onChange);
  return () => {
    stopWatchingBar();
    listeners.abort();
    resizes.disconnect();
    mutations.disconnect();
  };
}
