// A broadcast's list follows the newest chat, or else stands still: no row comes, and none of the oldest goes.
import { computed, signal } from "@preact/signals-core";
import type { ListRow } from "../messages/panel.ts";
import { isLive, rows } from "./link.ts";

const heldRows = signal<readonly ListRow[] | undefined>(undefined);

export const isFollowing = computed(() => isLive.value && !heldRows.value);
/** The rows to list. */
export const steadyRows = computed(() => heldRows.value ?? rows.value ?? []);

export function follow(): void {
  heldRows.value = undefined;
}

export function standStill(): void {
  if (isFollowing.value) heldRows.value = rows.value;
}
