// Where a choice holds: on this video's series, or everywhere.
import type { JSX } from "preact";
import type { Place } from "../settings/series.ts";
import { localize } from "../ui/language.ts";
import { EVERY_VIDEO, seriesLabel } from "../ui/place-label.ts";
import { isLive, video } from "./link.ts";

const onPlace = localize({ ja: (place: string) => `${place}で`, en: (place) => `On ${place}` });

/** The narrower first. Undefined stands for everywhere. */
export function places(): (Place | undefined)[] {
  return video.value ? [video.value, undefined] : [undefined];
}

export function placeLabel(place: Place | undefined): string {
  return place ? seriesLabel(place, isLive.value) : EVERY_VIDEO;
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
          {onPlace(placeLabel(place))}
        </button>
      ))}
    </fieldset>
  );
}
