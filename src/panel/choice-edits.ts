// Hidden sorts and harmless words.
import type { Sort } from "../core/categories.ts";
import { background, type ListedItem, type Listing } from "../messages/background.ts";
import type { ListRow } from "../messages/panel.ts";
import { type Place, seriesChoices } from "../settings/series.ts";
import { SORT_LABELS } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { REASON_LABELS } from "../ui/reasons.ts";
import { inTurn, makeChange, remarkIfFilterOff } from "./change.ts";
import { isLive, latest } from "./link.ts";
import { placeLabel, places } from "./places.tsx";
import { isFilterOff, settings } from "./stored.ts";

const MESSAGES = localize({
  ja: {
    hidden: (sort: string, place: string) => `${place}で「${sort}」を隠します`,
    shown: (sort: string) => `「${sort}」を表示に戻しました`,
    harmless: (word: string, place: string) => `${place}で「${word}」を問題ない言葉にしました`,
    freed: "このコメントは表示されるようになりました",
    stillHidden: (reason: string) => `このコメントは、まだ「${reason}」として隠れています`,
  },
  en: {
    hidden: (sort, place) => `Hiding “${sort}” on ${place}`,
    shown: (sort) => `“${sort}” is no longer hidden`,
    harmless: (word, place) => `“${word}” counts as harmless on ${place}`,
    freed: "The comment is now shown",
    stillHidden: (reason) => `The comment is still hidden: ${reason}`,
  },
});

function isListed({ video, name, item }: Listing): boolean {
  const stored = settings.current.value;
  const items: string[] = (video ? seriesChoices(stored, video) : stored)[name];
  return items.includes(item);
}

/** The lists in force here that hold an item. */
export function listingsOf(item: ListedItem): Listing[] {
  return places()
    .map((video) => ({ ...item, video }))
    .filter(isListed);
}

/** What is as wanted already is left alone, so a second press adds nothing to undo. */
function setListed(listings: Listing[], isWanted: boolean, describe: () => (string | false)[]): void {
  void inTurn(async () => {
    const changed = listings.filter((listing) => isListed(listing) !== isWanted);
    if (changed.length === 0) return;
    await makeChange({
      describe,
      apply: () => background().setListed(changed, isWanted),
      undo: () => background().setListed(changed, !isWanted),
    });
  });
}

export function hideSort(item: Sort, video: Place | undefined): void {
  const message = MESSAGES.hidden(SORT_LABELS[item], placeLabel(video));
  setListed([{ name: "hiddenSorts", item, video }], true, () => [message, remarkIfFilterOff()]);
}

export function showSort(item: Sort): void {
  setListed(listingsOf({ name: "hiddenSorts", item }), false, () => [MESSAGES.shown(SORT_LABELS[item])]);
}

/** Only the row's latest verdict can tell, as other words or another step may still hide it. */
function outcomeFor(row: ListRow): string | false {
  const now = latest(row);
  // A chat that has passed is not judged again, and a filter that is off shows all comments anyway.
  if (!now || isLive.value || isFilterOff.value) return false;
  return now.hidden ? MESSAGES.stillHidden(REASON_LABELS[now.reason]) : MESSAGES.freed;
}

export function declareHarmless(item: string, video: Place | undefined, row: ListRow): void {
  const message = MESSAGES.harmless(item, placeLabel(video));
  setListed([{ name: "harmlessWords", item, video }], true, () => [message, outcomeFor(row)]);
}
