import type { Video } from "../core/comment.ts";
import type { Profile } from "../core/profile.ts";
import { DEFAULT_SETTINGS, profileForGenre, type Settings } from "./schema.ts";
import { seriesChoices } from "./series.ts";

/** The profile of a video's genre, with the choices for everywhere and for its series. */
export function profileFor(settings: Settings, video: Video | undefined): Profile {
  const { hiddenSorts, harmlessWords, firstWatch } = seriesChoices(settings, video);
  return {
    ...profileForGenre(settings, video?.genre),
    hiddenSorts: [...settings.hiddenSorts, ...hiddenSorts],
    harmlessWords: [...settings.harmlessWords, ...harmlessWords],
    firstWatch,
  };
}

/** The profile in force on a video, or undefined while the filter is off or paused there. */
export function activeProfile(settings: Settings, video: Video | undefined): Profile | undefined {
  const isPaused = video !== undefined && settings.pausedVideos.includes(video.id);
  return settings.enabled && !isPaused ? profileFor(settings, video) : undefined;
}

export const DEFAULT_PROFILE: Profile = profileFor(DEFAULT_SETTINGS, undefined);
