import * as v from "valibot";
import type { GenreProfile } from "../core/profile.ts";
import type { Declaration } from "./declaration.ts";
import { GLOBAL_SETTINGS } from "./global-settings.ts";
import { PROFILE_SETTINGS } from "./profile-settings.ts";

/** Every declared setting side by side, as it holds for one genre. */
export type SettingValues = GenreProfile & Pick<Settings, keyof typeof GLOBAL_SETTINGS>;
export type SettingName = keyof SettingValues;
export const DECLARATIONS: Record<SettingName, Declaration> = { ...PROFILE_SETTINGS, ...GLOBAL_SETTINGS };

/** A field that resets alone when it is missing or bad. */
function field<Value>(schema: v.GenericSchema<unknown, Value>, initial: NoInfer<Value>) {
  return v.fallback(schema, () => structuredClone(initial));
}

function fieldsOf<Declared extends Record<string, Declaration>>(declared: Declared) {
  const fields = Object.entries(declared).map(([name, one]) => [name, field(one.schema, one.default)]);
  return Object.fromEntries(fields) as { [Name in keyof Declared]: Declared[Name]["schema"] };
}

const ProfileSchema: v.GenericSchema<GenreProfile> = v.object(fieldsOf(PROFILE_SETTINGS));
const INITIAL_PROFILE: GenreProfile = v.parse(ProfileSchema, {});

const ProfilesSchema = v.record(v.string(), field(ProfileSchema, INITIAL_PROFILE));

const { hiddenSorts, harmlessWords } = GLOBAL_SETTINGS;
const SeriesSchema = v.object({
  /** "series:ID", or "video:ID" for a video that is in none. */
  id: field(v.string(), ""),
  /** Of the video on which it was last changed, as the site does not always name the series. */
  title: field(v.string(), ""),
  ...fieldsOf({ hiddenSorts, harmlessWords }),
  firstWatch: field(v.boolean(), false),
});
export type Series = v.InferOutput<typeof SeriesSchema>;

const SettingsSchema = v.object({
  ...fieldsOf(GLOBAL_SETTINGS),
  pausedVideos: field(v.array(v.string()), []),
  /** The viewer's own answer, which outlasts a spell on a preset that hides innuendo anyway. */
  lightHidesInnuendo: field(v.boolean(), false),
  profile: field(ProfileSchema, INITIAL_PROFILE),
  /** By the site's genre key. A genre without one uses `profile`. */
  genreProfiles: field(ProfilesSchema, {}),
  /** Genres' profiles that are switched off, and kept for when they are switched on again. */
  idleGenreProfiles: field(ProfilesSchema, {}),
  series: field(v.array(field(SeriesSchema, v.parse(SeriesSchema, {}))), []),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

/** Never fails: whatever is missing or bad takes its default. */
export function parseSettings(stored: unknown): Settings {
  return v.parse(SettingsSchema, v.is(v.object({}), stored) ? stored : {});
}

export const DEFAULT_SETTINGS: Settings = parseSettings({});

export function ownProfile({ genreProfiles }: Settings, genre: string | undefined): GenreProfile | undefined {
  return genre !== undefined && Object.hasOwn(genreProfiles, genre) ? genreProfiles[genre] : undefined;
}

export function profileForGenre(settings: Settings, genre: string | undefined): GenreProfile {
  return ownProfile(settings, genre) ?? settings.profile;
}

export function valuesForGenre(settings: Settings, genre: string | undefined): SettingValues {
  return { ...settings, ...profileForGenre(settings, genre) };
}
