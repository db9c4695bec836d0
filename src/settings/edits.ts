import { nameKey } from "../core/names.ts";
import type { Profile } from "../core/profile.ts";
import { ownProfile, profileForGenre, type Settings } from "./schema.ts";

/** Older pauses are forgotten, so the list is no watch history. */
const MAX_PAUSED_VIDEOS = 20;

export function withMember<Item>(items: readonly Item[], item: Item, isMember: boolean): Item[] {
  const others = items.filter((other) => other !== item);
  return isMember ? [...others, item] : others;
}

/** One spelling stands for all the spellings of a name. */
export function withMutedName(names: readonly string[], spelling: string, isMuted: boolean): string[] {
  const others = names.filter((other) => nameKey(other) !== nameKey(spelling));
  return isMuted ? [...others, spelling] : others;
}

export function withPause(settings: Settings, videoId: string, isPaused: boolean): Settings {
  return {
    ...settings,
    pausedVideos: withMember(settings.pausedVideos, videoId, isPaused).slice(-MAX_PAUSED_VIDEOS),
  };
}

export type ProfileChange = (profile: Profile) => Partial<Profile>;

/** Changes the profile that a genre uses: its own if it has one, else the common one. */
export function withProfileChange(
  settings: Settings,
  genre: string | undefined,
  change: ProfileChange,
): Settings {
  const own = ownProfile(settings, genre);
  if (genre === undefined || !own)
    return { ...settings, profile: { ...settings.profile, ...change(settings.profile) } };
  return { ...settings, genreProfiles: { ...settings.genreProfiles, [genre]: { ...own, ...change(own) } } };
}

/** Gives a genre its own profile, starting from the common one, or takes it away. */
export function withGenreProfile(settings: Settings, genre: string, isSeparate: boolean): Settings {
  const { [genre]: _, ...others } = settings.genreProfiles;
  const own = isSeparate ? { [genre]: profileForGenre(settings, genre) } : {};
  return { ...settings, genreProfiles: { ...others, ...own } };
}
