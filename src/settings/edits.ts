import { nameKey } from "../core/names.ts";
import type { GenreProfile } from "../core/profile.ts";
import { PROFILE_SETTINGS } from "./profile-settings.ts";
import { ownProfile, profileForGenre, type Settings, type SettingValues, valuesForGenre } from "./schema.ts";

/** Older pauses are forgotten, so the list is no watch history. */
const MAX_PAUSED_VIDEOS = 20;

export function withMember<Item>(items: readonly Item[], item: Item, isMember: boolean): Item[] {
  const others = items.filter((other) => other !== item);
  return isMember ? [...others, item] : others;
}

/** Keeps one spelling of each name, since muting any spelling mutes them all. */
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

function withEntry<Value>(record: Record<string, Value>, key: string, value: Value | undefined) {
  const { [key]: _, ...others } = record;
  return value ? { ...record, [key]: value } : others;
}

/** Gives a genre a profile of its own, in use or idle, in place of any that it had. Undefined deletes it. */
export function withGenreProfile(
  settings: Settings,
  genre: string,
  profile: GenreProfile | undefined,
  isOn = true,
): Settings {
  return {
    ...settings,
    genreProfiles: withEntry(settings.genreProfiles, genre, isOn ? profile : undefined),
    idleGenreProfiles: withEntry(settings.idleGenreProfiles, genre, isOn ? undefined : profile),
  };
}

/** The genre's own profile, in use or idle. */
export function keptProfile(settings: Settings, genre: string): GenreProfile | undefined {
  return new Map(Object.entries({ ...settings.idleGenreProfiles, ...settings.genreProfiles })).get(genre);
}

/** Switching off keeps the profile for the next time. The first time, it starts as a copy of the common one. */
export function withGenreSwitched(settings: Settings, genre: string, isOn: boolean): Settings {
  const profile = keptProfile(settings, genre) ?? (isOn ? settings.profile : undefined);
  return withGenreProfile(settings, genre, profile, isOn);
}

export type Change = (values: SettingValues) => Partial<SettingValues>;

/** A profile's settings go to the profile that the genre uses: its own if it has one, else the common one. */
export function withChange(settings: Settings, genre: string | undefined, change: Change): Settings {
  const changed = { ...settings };
  const profile = { ...profileForGenre(settings, genre) };
  for (const [name, value] of Object.entries(change(valuesForGenre(settings, genre))))
    Object.assign(name in PROFILE_SETTINGS ? profile : changed, { [name]: value });
  const isOwn = genre !== undefined && ownProfile(settings, genre);
  return isOwn ? withGenreProfile(changed, genre, profile) : { ...changed, profile };
}

/** A change made with a control, not a preset. Switching innuendo in the common profile answers for Light too. */
export function withOwnChange(settings: Settings, genre: string | undefined, change: Change): Settings {
  const changed = withChange(settings, genre, change);
  const isHidden = changed.profile.hiddenKinds.includes("innuendo");
  const isSwitched = isHidden !== settings.profile.hiddenKinds.includes("innuendo");
  return isSwitched ? { ...changed, lightHidesInnuendo: isHidden } : changed;
}
