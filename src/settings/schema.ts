import * as v from "valibot";
import { KINDS, SOURCES, STRICTNESS_LEVELS, TOPIC_GROUPS } from "../core/categories.ts";
import type { Video } from "../core/comment.ts";
import { READING_LEVELS } from "../core/extras.ts";
import { DEFAULT_PROFILE, MIN_COVERAGE, type Profile } from "../core/profile.ts";

export const BACKEND_CHOICES = ["auto", "wasm", "webgpu"] as const;
export type BackendChoice = (typeof BACKEND_CHOICES)[number];

/** A field that resets alone when it is missing or bad. */
function field<Schema extends v.GenericSchema>(schema: Schema, initial: v.InferOutput<Schema>) {
  return v.fallback(schema, () => structuredClone(initial));
}

function whole(min: number, max: number) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** The valid values of each field of a profile. */
export const PROFILE_FIELDS = {
  coverage: whole(MIN_COVERAGE, 100),
  hiddenTopics: v.array(v.picklist(TOPIC_GROUPS)),
  hiddenKinds: v.array(v.picklist(KINDS)),
  strictness: v.picklist(STRICTNESS_LEVELS),
  hiddenSources: v.array(v.picklist(SOURCES)),
  floodLimit: whole(0, 100),
  floodWindowSeconds: whole(1, 120),
  likedFrom: whole(0, 10_000),
  offenderFrom: whole(0, 100),
  mutedNames: v.array(v.pipe(v.string(), v.nonEmpty())),
  hideOtherWorks: v.boolean(),
  readingLevel: v.picklist(["off", ...READING_LEVELS]),
} satisfies { [Key in keyof Profile]: v.GenericSchema<Profile[Key]> };

const ProfileSchema = field(
  v.object(
    Object.fromEntries(
      Object.entries(PROFILE_FIELDS).map(([key, schema]) => [
        key,
        field(schema, DEFAULT_PROFILE[key as keyof Profile]),
      ]),
    ),
  ) as unknown as v.GenericSchema<unknown, Profile>,
  DEFAULT_PROFILE,
);

const SettingsSchema = v.object({
  enabled: field(v.boolean(), true),
  pausedVideos: field(v.array(v.string()), []),
  profile: ProfileSchema,
  /** By the site's genre key. A genre without one uses `profile`. */
  genreProfiles: field(v.record(v.string(), ProfileSchema), {}),
  /** Draws hidden comments dimmed instead of removing them. */
  peek: field(v.boolean(), false),
  floodMarks: field(v.boolean(), false),
  seekStrip: field(v.boolean(), false),
  /** Uses the fast layer alone. */
  lightMode: field(v.boolean(), false),
  backend: field(v.picklist(BACKEND_CHOICES), "auto"),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

/** Never fails: whatever is missing or bad takes its default. */
export function parseSettings(stored: unknown): Settings {
  return v.parse(SettingsSchema, v.is(v.object({}), stored) ? stored : {});
}

export const DEFAULT_SETTINGS: Settings = parseSettings({});

export function ownProfile({ genreProfiles }: Settings, genre: string | undefined): Profile | undefined {
  return genre !== undefined && Object.hasOwn(genreProfiles, genre) ? genreProfiles[genre] : undefined;
}

export function profileForGenre(settings: Settings, genre: string | undefined): Profile {
  return ownProfile(settings, genre) ?? settings.profile;
}

/** The profile in force on a video, or undefined while the filter is off or paused there. */
export function activeProfile(settings: Settings, video: Video | undefined): Profile | undefined {
  const isPaused = video !== undefined && settings.pausedVideos.includes(video.id);
  return settings.enabled && !isPaused ? profileForGenre(settings, video?.genre) : undefined;
}
