// Where a choice holds: on this video's series, or everywhere.
import type { JSX } from "preact";
import type { Place } from "../settings/series.ts";
import { localize } from "../ui/language.ts";
import { isLive, video } from "./link.ts";

const TEXT = localize({
  ja: {
    everywhere: "すべての動画",
    series: "このシリーズ",
    video: "この動画",
    live: "この放送",
    on: (place: string) => `${place}で`,
  },
  en: {
    everywhere: "every video",
    series: "this series",
    video: "this video",
    live: "this broadcast",
    on: (place) => `On ${place}`,
  },
});

/** The narrower first. Undefined stands for everywhere. */
export function places(): (Place | undefined)[] {
  return video.value ? [video.value, undefined] : [undefined];
}

export function placeLabel(place: Place | undefined): string {
  if (!place) return TEXT.everywhere;
  if (place.seriesId) return TEXT.series;
  return isLive.value ? TEXT.live : TEXT.video;
}

interface Props {
  /** What is done, for those who cannot see the text beside the buttons. */
  label: string;
  onChoose(place: Place | undefined): void;
}

export function PlaceButtons({ label, onChoose }: Props): JSX.Element {
  return (
    <fieldset class="line places" aria-label={label}>
      {places().map((place) => (
        <button key={placeLabel(place)} type="button" class="button" onClick={() => onChoose(place)}>
          {TEXT.on(placeLabel(place))}
        </button>
      ))}
    </fieldset>
  );
}
