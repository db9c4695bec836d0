import { computed, signal } from "@preact/signals-core";
import { fold } from "../core/normalise.ts";
import type { ListRow } from "../messages/panel.ts";
import { REASON_LABELS } from "../ui/reasons.ts";
import { rows } from "./link.ts";

export const tab = signal<"hidden" | "shown">("hidden");
export const query = signal("");
/** The row whose actions are on display. */
export const openRowId = signal<number | undefined>(undefined);

export const revealsAll = signal(false);
const revealedTexts = signal<ReadonlySet<string>>(new Set());

export function reveal({ text }: ListRow): void {
  revealedTexts.value = new Set(revealedTexts.value).add(text);
}

export function setRevealsAll(isOn: boolean): void {
  revealsAll.value = isOn;
  revealedTexts.value = new Set();
}

/** Nothing that is drawn or searched may depend on the text of a veiled row. */
export function isVeiled({ hidden, text }: ListRow): boolean {
  return hidden && !revealsAll.value && !revealedTexts.value.has(text);
}

export const hiddenRows = computed(() => rows.value?.filter(({ hidden }) => hidden) ?? []);
export const shownRows = computed(() => rows.value?.filter(({ hidden }) => !hidden) ?? []);

const foldedTexts = new WeakMap<ListRow, string>();

function foldedText(row: ListRow): string {
  const folded = foldedTexts.get(row) ?? fold(row.text);
  foldedTexts.set(row, folded);
  return folded;
}

export const listed = computed(() => {
  const all = tab.value === "hidden" ? hiddenRows.value : shownRows.value;
  const sought = fold(query.value).trim();
  if (sought === "") return all;
  const labels = Object.entries(REASON_LABELS).filter(([, label]) => fold(label).includes(sought));
  const reasons = new Set(labels.map(([reason]) => reason));
  return all.filter((row) => reasons.has(row.reason) || (!isVeiled(row) && foldedText(row).includes(sought)));
});
