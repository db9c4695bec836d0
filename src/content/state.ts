import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Video } from "../core/comment.ts";
import type { Profile } from "../core/profile.ts";
import { EngineClient } from "../messages/engine-client.ts";
import { activeProfile } from "../settings/active-profile.ts";
import { watchStored } from "../settings/store.ts";

/** Nothing may be judged before `settingsLoaded` settles. */
export const { current: settings, loaded: settingsLoaded } = watchStored("settings");
export const engine = new EngineClient();

/** The profile in force on a video, as the settings change. */
export function profileOn(video: ReadonlySignal<Video | undefined>): ReadonlySignal<Profile | undefined> {
  return computed(() => activeProfile(settings.value, video.value));
}
