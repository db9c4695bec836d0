// The seek bar covers the video and the sponsor screen that may follow it. Comments run through both.
import type { Player } from "./player.ts";

const SLIDER = 'div[aria-label="video - currentTime"]';
const NOW = "aria-valuenow";
const MAX = "aria-valuemax";
/** Anything taller holds other controls too. */
const MAX_BAR_HEIGHT = 32;

function findSlider({ entry }: Player): Element | null {
  return (entry ?? document).querySelector(SLIDER);
}

function readSeconds(player: Player, attribute: string): number {
  const seconds = Number(findSlider(player)?.getAttribute(attribute));
  return Number.isFinite(seconds) ? seconds : 0;
}

/** In seconds, with the sponsor screen. Infinite until the video or the bar gives one. */
export function playerLength(player: Player): number {
  return Math.max(readSeconds(player, MAX), player.video.duration || 0) || Infinity;
}

/** The time while the player is past the end of the video, where the video's own clock has stopped. */
export function sponsorScreenSeconds(player: Player): number | undefined {
  const seconds = readSeconds(player, NOW);
  return seconds > player.video.duration ? seconds : undefined;
}

/** Calls back whenever one of the two functions above may give something new. Returns a stop function. */
export function watchSeekBar(player: Player, onChange: () => void): () => void {
  let last = "";
  const observer = new MutationObserver(() => {
    const state = `${playerLength(player)} ${sponsorScreenSeconds(player)}`;
    if (state !== last) onChange();
    last = state;
  });
  observer.observe(document, { subtree: true, attributeFilter: [NOW, MAX] });
  return () => observer.disconnect();
}

/**
 * Where the whole bar lies, if it is on screen. The labelled element may be only its played part or its thumb,
 * so this takes the nearest box around it that is thin and wide, and that element's own as a last resort.
 */
export function seekBarBox(player: Player): DOMRect | undefined {
  const slider = findSlider(player);
  if (!slider) return undefined;
  const around: Element[] = [];
  for (let box = slider.parentElement; box && box !== player.container; box = box.parentElement)
    around.push(box);
  return [...around, slider]
    .map((element) => element.getBoundingClientRect())
    .find(({ width, height }) => height <= MAX_BAR_HEIGHT && width > player.canvas.clientWidth / 2);
}
