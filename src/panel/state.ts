import { computed, signal } from "@preact/signals-core";
import type { Sort } from "../core/categories.ts";
import { fold } from "../core/normalise.ts";
import type { ListRow } from "../messages/panel.ts";
import { REASON_LABELS } from "../ui/reasons.ts";
import { steadyRows } from "./following.ts";
import { isVeiled, isWithheld } from "./veil.ts";

export const tab = signal<"hidden" | "shown">("hidden");
export const query = signal("");
/** The row whose actions are on display. */
export const openRowId = signal<number | undefined>(undefined);
/** The sort whose comments are on display, in place of the tabs. */
export const previewedSort = signal<Sort | undefined>(undefined);

const foldedTexts = new WeakMap<ListRow, string>();

function foldedText(row: ListRow): string {
  const folded = foldedTexts.get(row) ?? fold(row.text);
  foldedTexts.set(row, folded);
  return folded;
}

export const listed = computed(() => {
  const isHiddenTab = tab.value === "hidden";
  const all = steadyRows.value.filter(({ hidden }) => hidden === isHiddenTab);
  const sought = fold(query.value).trim();
  if (sought === "") return all;
  const labels = Object.entries(REASON_LABELS).filter(([, label]) => fold(label).includes(sought));
  const reasons = new Set(labels.map(([reason]) => reason));
  const matches = (row: ListRow) =>
    reasons.has(row.reason) || (foldedText(row).includes(sought) && !isVeiled(row));
  return all.filter((row) => matches(row) && !isWithheld(row));
});
