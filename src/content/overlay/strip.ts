import type { Scene } from "./scene.ts";

const BINS = 120;

/**
 * How many shown comments are on topic in each stretch of the video, as a share of the busiest stretch.
 * On topic is the genre's topic, or any topic where the genre has none.
 */
export function onTopicDensity({ rows, hiddenBySite, video }: Scene, seconds: number): number[] {
  const counts = new Array<number>(BINS).fill(0);
  rows.forEach(({ comment: { vposMs }, reading, verdict }, index) => {
    const topic = reading.scores?.topic;
    if (!topic || topic !== (video.topic ?? topic) || verdict.hidden || hiddenBySite[index]) return;
    const bin = Math.floor((vposMs / 1000 / seconds) * BINS);
    if (counts[bin] !== undefined) counts[bin]++;
  });
  const smoothed = counts.map(
    (count, bin) => (counts[bin - 1] ?? count) + 2 * count + (counts[bin + 1] ?? count),
  );
  const peak = Math.max(...smoothed, 1);
  return smoothed.map((count) => count / peak);
}

/** A `clip-path` that cuts a box into the area under these heights. */
export function areaUnder(heights: readonly number[]): string {
  const points = heights.map(
    (height, bin) => `${((bin + 0.5) / heights.length) * 100}% ${(1 - height) * 100}%`,
  );
  return `polygon(0 100%, ${points.join(", ")}, 100% 100%)`;
}
