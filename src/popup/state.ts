import { computed } from "@preact/signals-core";
import { type ProfileChange, withProfileChange } from "../settings/edits.ts";
import { profileForGenre } from "../settings/schema.ts";
import { editable } from "../ui/editable.ts";
import { tabState } from "./tab.ts";

export const settings = editable("settings");
export const rules = editable("rules");
export const view = computed(() => (typeof tabState.value === "object" ? tabState.value : undefined));

/** The profile that the controls show and change: the one that this tab's video uses. */
export const profile = computed(() => profileForGenre(settings.current.value, view.value?.video?.genre));

export function editProfile(change: ProfileChange): void {
  const genre = view.value?.video?.genre;
  void settings.edit((old) => withProfileChange(old, genre, change));
}
