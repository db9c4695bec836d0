import { computed, effect } from "@preact/signals-core";
import { chosenGenre } from "../ui/state.ts";
import { tabState } from "./tab.ts";

export const view = computed(() => (typeof tabState.value === "object" ? tabState.value : undefined));

// The controls show and change the profile that this tab's video uses.
effect(() => {
  chosenGenre.value = view.value?.video?.genre;
});
