import * as v from "valibot";
import type { GenreProfile } from "../core/profile.ts";
import { type Rule, RuleSchema } from "../rules/rule.ts";
import { withMember } from "./edits.ts";
import { FORMAT_VERSION } from "./format-version.ts";
import { PRESETS, presetOf } from "./presets.ts";
import { parseSettings, type Settings } from "./schema.ts";

export interface StoredValues {
  settings: Settings;
  rules: Rule[];
}

const Envelope = v.object({ version: v.number(), value: v.unknown() });

function withEachProfile(settings: Settings, convert: (profile: GenreProfile) => GenreProfile): Settings {
  const genres = Object.entries(settings.genreProfiles).map(([genre, own]) => [genre, convert(own)]);
  return { ...settings, profile: convert(settings.profile), genreProfiles: Object.fromEntries(genres) };
}

/** Version 1's `sexual` covered innuendo too. This follows parsing, since its default hid `sexual` as well. */
function fromVersion1(settings: Settings): Settings {
  const converted = withEachProfile(settings, (profile) =>
    profile.hiddenKinds.includes("sexual")
      ? { ...profile, hiddenKinds: withMember(profile.hiddenKinds, "innuendo", true) }
      : profile,
  );
  return { ...converted, lightHidesInnuendo: converted.profile.hiddenKinds.includes("innuendo") };
}

/** Version 2's presets had a flood limit alone. A profile that was at one of them stays at it. */
function fromVersion2(settings: Settings): Settings {
  return withEachProfile(settings, (profile) => {
    const name = profile.floodLimit === 3 ? "calm" : profile.floodLimit === 1 && "focus";
    if (!name) return profile;
    const { repeatLimit, floodLimit } = PRESETS[name];
    const converted = { ...profile, repeatLimit, floodLimit };
    return presetOf(converted) === name ? converted : profile;
  });
}

/** Each converts the version of its place in the list to the next. */
const CONVERSIONS = [fromVersion1, fromVersion2];

const PARSERS: { [Key in keyof StoredValues]: (value: unknown, version: number) => StoredValues[Key] } = {
  settings: (value, version) =>
    CONVERSIONS.slice(version - 1).reduce((settings, convert) => convert(settings), parseSettings(value)),
  rules: (value) =>
    Array.isArray(value) ? value.filter((rule): rule is Rule => v.is(RuleSchema, rule)) : [],
};

export function toStored(value: StoredValues[keyof StoredValues]): v.InferOutput<typeof Envelope> {
  return { version: FORMAT_VERSION, value };
}

/** Reads as much of a stored value as this version understands. */
export function readStored<Key extends keyof StoredValues>(key: Key, stored: unknown): StoredValues[Key] {
  const { value, version } = v.is(Envelope, stored) ? stored : { value: undefined, version: FORMAT_VERSION };
  return PARSERS[key](value, version);
}

export function isFromNewerVersion(stored: unknown): boolean {
  return v.is(Envelope, stored) && stored.version > FORMAT_VERSION;
}
