import { computed, signal } from "@preact/signals-core";
import { type ProfileChange, withProfileChange } from "../../settings/edits.ts";
import { ownProfile, profileForGenre } from "../../settings/schema.ts";
import { editSettings, settings } from "../state.ts";

export const chosenGenre = signal<string | undefined>(undefined);

/** The genre whose profile is being edited. Undefined for the common one, also once its own has been removed. */
export const genre = computed(
  () => ownProfile(settings.current.value, chosenGenre.value) && chosenGenre.value,
);
export const profile = computed(() => profileForGenre(settings.current.value, genre.value));

export function editProfile(change: ProfileChange): void {
  const edited = genre.value;
  void editSettings((old) => withProfileChange(old, edited, change));
}
