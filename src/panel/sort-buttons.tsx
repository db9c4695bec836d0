import type { JSX } from "preact";
import type { Sort } from "../core/categories.ts";
import type { ListRow } from "../messages/panel.ts";
import { localize } from "../ui/language.ts";
import { REASON_LABELS } from "../ui/reasons.ts";
import { showSort } from "./choice-edits.ts";
import { previewedSort } from "./state.ts";

const TEXT = localize({
  ja: { preview: "同じタイプのコメントを見る", show: (sort: string) => `「${sort}」を表示に戻す` },
  en: { preview: "See the others of this sort", show: (sort) => `Show “${sort}” again` },
});

/** A comment's sorts, less any that the row or the screen names already. Each opens its preview. */
export function SortChips({ row }: { row: ListRow }): JSX.Element {
  const sorts = row.sorts.filter((sort) => sort !== row.reason && sort !== previewedSort.value);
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
          {REASON_LABELS[sort]}
        </button>
      ))}
    </>
  );
}

export function ShowSortAgain({ sort }: { sort: Sort }): JSX.Element {
  return (
    <button type="button" class="button" onClick={() => showSort(sort)}>
      {TEXT.show(REASON_LABELS[sort])}
    </button>
  );
}
