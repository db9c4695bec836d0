import type { JSX } from "preact";
import type { Sort } from "../core/categories.ts";
import { type Reach, reachOf, withReach } from "../settings/series.ts";
import { SORT_WORDING } from "../settings/sort-wording.ts";
import { formatNumber, localize } from "../ui/language.ts";
import { Select } from "../ui/select.tsx";
import { settings } from "../ui/state.ts";
import { Switch } from "../ui/switch.tsx";
import { perform } from "../ui/undo-history.ts";
import { placeLabel } from "./place.ts";
import { view } from "./state.ts";

const TEXT = localize({
  ja: {
    hide: (sort: string) => `${sort}を隠す`,
    where: (sort: string) => `${sort}を隠す範囲`,
    everyVideo: "すべての動画",
    hiddenOn: (place: string) => `${place}で非表示`,
    hid: (sort: string, place: string) => `「${sort}」を${place}で隠しました`,
    showed: (sort: string) => `「${sort}」を表示に戻しました`,
  },
  en: {
    hide: (sort) => `Hide ${sort}`,
    where: (sort) => `Where to hide ${sort}`,
    everyVideo: "every video",
    hiddenOn: (place) => `Hidden on ${place}`,
    hid: (sort, place) => `Hid “${sort}” on ${place}`,
    showed: (sort) => `“${sort}” is no longer hidden`,
  },
});

export function SortRow({ sort, count }: { sort: Sort; count: number | undefined }): JSX.Element {
  const { label, hint, caveat } = localize(SORT_WORDING[sort]);
  const video = view.value?.video;
  const reach = reachOf(settings.current.value, video, sort);
  const isHidden = reach.everywhere || reach.series;
  const places = { everywhere: TEXT.everyVideo, series: placeLabel() };

  function hideOn(place: keyof Reach | undefined): void {
    const next = { everywhere: place === "everywhere", series: place === "series" };
    void perform({
      message: place ? TEXT.hid(label, places[place]) : TEXT.showed(label),
      apply: () => settings.edit((old) => withReach(old, video, sort, next)),
      undo: () => settings.edit((old) => withReach(old, video, sort, reach)),
    });
  }

  return (
    <li class="hides sort">
      <Switch
        label={TEXT.hide(label)}
        isOn={isHidden}
        onChange={(isOn) => hideOn(isOn ? "everywhere" : undefined)}
      />
      <span class="name">{label}</span>
      {count !== undefined && <span class="count">{formatNumber(count)}</span>}
      {caveat && <span class="pill">{caveat}</span>}
      {isHidden && video ? (
        <Select<keyof Reach>
          label={TEXT.where(label)}
          options={{ everywhere: TEXT.hiddenOn(places.everywhere), series: TEXT.hiddenOn(places.series) }}
          value={reach.everywhere ? "everywhere" : "series"}
          onChange={hideOn}
        />
      ) : (
        <span class="muted" title={hint}>
          {hint}
        </span>
      )}
    </li>
  );
}
