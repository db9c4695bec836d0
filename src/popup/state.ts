import { computed, effect } from "@preact/signals-core";
import { seriesChoices } from "../settings/series.ts";
import { chosenGenre, settings } from "../ui/state.ts";
import { tabState } from "./tab.ts";

export const view = computed(() => (typeof tabState.value === "object" ? tabState.value : undefined));

export const isFirstWatch = computed(
  () => seriesChoices(settings.current.value, view.value?.video).firstWatch,
);

// The controls show and change the profile that this tab's video uses.
effect(() => {
  chosenGenre.value = view.value?.video?.genre;
});
