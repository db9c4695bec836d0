import type { JSX } from "preact";
import type { Sort } from "../core/categories.ts";
import { SORT_LABELS } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { showSort } from "./choice-edits.ts";
import { previewedSort } from "./state.ts";

const TEXT = localize({
  ja: { preview: "同じタイプのコメントを見る", show: (sort: string) => `「${sort}」を表示に戻す` },
  en: { preview: "See the others of this sort", show: (sort) => `Show “${sort}” again` },
});

/** Each opens its sort's preview. */
export function SortChips({ sorts }: { sorts: Sort[] }): JSX.Element {
  return (
    <>
      {sorts.map((sort) => (
        <button
          key={sort}
          type="button"
          class="sort"
          title={TEXT.preview}
          onClick={() => (previewedSort.value = sort)}
        >
          {SORT_LABELS[sort]}
        </button>
      ))}
    </>
  );
}

export function ShowSortAgain({ sort }: { sort: Sort }): JSX.Element {
  return (
    <button type="button" class="button" onClick={() => showSort(sort)}>
      {TEXT.show(SORT_LABELS[sort])}
    </button>
  );
}
