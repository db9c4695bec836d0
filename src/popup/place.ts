import { localize } from "../ui/language.ts";
import { view } from "./state.ts";

const PLACES = localize({
  ja: { series: "このシリーズ", video: "この動画", live: "この放送" },
  en: { series: "this series", video: "this video", live: "this broadcast" },
});

/** What a choice "for this series" covers in this tab. */
export function placeLabel(): string {
  if (view.value?.page === "live") return PLACES.live;
  return view.value?.video?.seriesId ? PLACES.series : PLACES.video;
}
