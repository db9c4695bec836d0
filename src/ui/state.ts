// The stored data, as the popup, options and first-run page show and change it.
import { computed, signal } from "@preact/signals-core";
import { type Change, withOwnChange } from "../settings/edits.ts";
import { type PresetName, withPreset } from "../settings/presets.ts";
import { ownProfile, valuesForGenre } from "../settings/schema.ts";
import { editable } from "./editable.ts";

export const settings = editable("settings");
export const rules = editable("rules");

/** The video's genre in the popup, and the picked one in the options. */
export const chosenGenre = signal<string | undefined>(undefined);

/** The genre whose profile the controls change. Undefined for the common profile. */
export const editedGenre = computed(
  () => ownProfile(settings.current.value, chosenGenre.value) && chosenGenre.value,
);
export const values = computed(() => valuesForGenre(settings.current.value, chosenGenre.value));

/** Resolves with whether it was saved. An undo uses this, as another profile may be on display by then. */
export function editValuesOf(genre: string | undefined, change: Change): Promise<boolean> {
  return settings.edit((old) => withOwnChange(old, genre, change));
}

export function editValues(change: Change): void {
  void editValuesOf(editedGenre.value, change);
}

export function choosePreset(name: PresetName): void {
  const genre = editedGenre.value;
  void settings.edit((old) => withPreset(old, genre, name));
}
