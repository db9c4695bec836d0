import type { Place } from "../settings/series.ts";
import { localize } from "./language.ts";

const PLACES = localize({
  ja: { series: "このシリーズ", video: "この動画", live: "この放送" },
  en: { series: "this series", video: "this video", live: "this broadcast" },
});

export const EVERY_VIDEO = localize({ ja: "すべての動画", en: "every video" });

/** What a choice "for this series" covers on a video or broadcast. */
export function seriesLabel(video: Place | undefined, isLive: boolean): string {
  if (isLive) return PLACES.live;
  return video?.seriesId ? PLACES.series : PLACES.video;
}
