import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { SORTS, type Sort } from "../core/categories.ts";
import type { Counts } from "../core/counts.ts";
import { localize } from "../ui/language.ts";
import { SortRow } from "./sort-row.tsx";
import { isFirstWatch } from "./state.ts";
import { useDetail } from "./tab.ts";
import { useVeil } from "./veil.tsx";

const TEXT = localize({
  ja: {
    hint: "スイッチを入れると、そのタイプのコメントを隠します",
    none: "どのタイプのコメントも見つかりませんでした",
    why: "展開がわかってしまうため、件数は伏せています",
    reveal: "件数を見る",
  },
  en: {
    hint: "Switch one on to hide the comments of that sort",
    none: "No sort was found",
    why: "Counts are veiled, since they hint at the plot",
    reveal: "Reveal counts",
  },
});

/** The commonest first. Counts keep changing, so a sort that is listed keeps its place under the pointer. */
function useSteadyOrder(counts: Counts["sorts"]): Sort[] {
  const listed = useRef(new Set<Sort>()).current;
  const found = SORTS.filter((sort) => counts[sort]).sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  for (const sort of found) listed.add(sort);
  return [...listed];
}

export function Sorts(): JSX.Element | null {
  const counts = useDetail("sorts");
  const found = useSteadyOrder(counts ?? {});
  // Many tears give an ending away, so even which sorts there are is veiled.
  const veil = useVeil(isFirstWatch.value, TEXT);
  if (!counts) return null;
  const listed = veil ? SORTS : found;
  return (
    <>
      {veil}
      <p class="muted">{listed.length > 0 ? TEXT.hint : TEXT.none}</p>
      <ul>
        {listed.map((sort) => (
          <SortRow key={sort} sort={sort} count={veil ? undefined : (counts[sort] ?? 0)} />
        ))}
      </ul>
    </>
  );
}
