// Which rows keep their text from the viewer.
import { signal } from "@preact/signals-core";
import type { ListRow } from "../messages/panel.ts";
import { isLive, playheadMs } from "./link.ts";
import { isFirstWatch } from "./stored.ts";

export const revealsAll = signal(false);
/** The rows that the viewer has revealed one by one. */
const revealed = signal<readonly ListRow[]>([]);

export function reveal(row: ListRow): void {
  revealed.value = [...revealed.value, row];
}

export function setRevealsAll(isOn: boolean): void {
  revealsAll.value = isOn;
  revealed.value = [];
}

export function wasRevealed(row: ListRow): boolean {
  return revealed.value.some(({ id }) => id === row.id);
}

/** On a first watch, only revealing this very row shows it: even where a known text recurs can spoil. */
export function isWithheld(row: ListRow): boolean {
  if (!isFirstWatch.value || wasRevealed(row)) return false;
  return row.maySpoil || (!isLive.value && row.vposMs > playheadMs.value);
}

/** Nothing that is drawn or searched may depend on the text of a veiled row. */
export function isVeiled(row: ListRow): boolean {
  if (isWithheld(row)) return true;
  return row.hidden && !revealsAll.value && !revealed.value.some(({ text }) => text === row.text);
}
