import { computed } from "@preact/signals-core";
import { activeProfile, profileFor } from "../settings/active-profile.ts";
import { watchStored } from "../settings/store.ts";
import { video } from "./link.ts";

export const rules = watchStored("rules");
export const settings = watchStored("settings");

export const profile = computed(() => profileFor(settings.current.value, video.value));
export const isFilterOff = computed(() => !activeProfile(settings.current.value, video.value));
export const isFirstWatch = computed(() => profile.value.firstWatch);
