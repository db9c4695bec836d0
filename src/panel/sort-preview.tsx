import { computed } from "@preact/signals-core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sort } from "../core/categories.ts";
import { SORT_WORDING } from "../settings/sort-wording.ts";
import { formatNumber, localize } from "../ui/language.ts";
import { hideSort, listingsOf } from "./choice-edits.ts";
import { CommentRow } from "./comment-row.tsx";
import { steadyRows } from "./following.ts";
import { PlaceButtons, placeLabel } from "./places.tsx";
import { ShowSortAgain } from "./sort-buttons.tsx";
import { previewedSort } from "./state.ts";
import { FirstWatchNote } from "./toolbar.tsx";
import { VirtualList } from "./virtual-list.tsx";

const TEXT = localize({
  ja: {
    back: "戻る",
    count: (all: string, shown: string) => `${all}件（表示中 ${shown}件）`,
    rough: "このタイプは判定の精度が低めです。見逃しや、関係ないコメントが混じることがあります。",
    hide: "この手のコメントを隠す",
    hiddenOn: (place: string) => `${place}で非表示`,
  },
  en: {
    back: "Back",
    count: (all, shown) => `${all} found, ${shown} shown`,
    rough: "This sort is rough: some comments are missed, and some do not belong.",
    hide: "Hide this sort",
    hiddenOn: (place) => `Hidden on ${place}`,
  },
});

const previewed = computed(() => {
  const sort = previewedSort.value;
  return sort ? steadyRows.value.filter(({ sorts }) => sorts.includes(sort)) : [];
});

function Choice({ sort }: { sort: Sort }): JSX.Element {
  const widest = listingsOf({ name: "hiddenSorts", item: sort }).at(-1);
  return (
    <div class="line choice">
      <p class="fill">{widest ? TEXT.hiddenOn(placeLabel(widest.video)) : TEXT.hide}</p>
      {widest ? (
        <ShowSortAgain sort={sort} />
      ) : (
        <PlaceButtons label={TEXT.hide} onChoose={(place) => hideSort(sort, place)} />
      )}
    </div>
  );
}

/** This video's comments of one sort, so that the viewer sees what would go before hiding it. */
export function SortPreview({ sort }: { sort: Sort }): JSX.Element {
  const { label, hint, caveat } = localize(SORT_WORDING[sort]);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const all = previewed.value;
  const shown = all.filter(({ hidden }) => !hidden);
  return (
    <section class="view">
      <div class="toolbar">
        <div class="line">
          <h2 ref={heading} tabIndex={-1}>
            {label}
          </h2>
          <p class="muted fill">{TEXT.count(formatNumber(all.length), formatNumber(shown.length))}</p>
          <button type="button" class="more" onClick={() => (previewedSort.value = undefined)}>
            <span aria-hidden="true">← </span>
            {TEXT.back}
          </button>
        </div>
        <p class="muted">{hint}</p>
        {caveat && <p class="muted">{TEXT.rough}</p>}
        <FirstWatchNote />
        <Choice sort={sort} />
      </div>
      <VirtualList items={all}>{(row) => <CommentRow row={row} commonSort={sort} />}</VirtualList>
    </section>
  );
}
