import * as v from "valibot";
import type { Profile } from "../core/profile.ts";
import { type Rule, RuleSchema } from "../rules/rule.ts";
import { withMember } from "./edits.ts";
import { FORMAT_VERSION } from "./format-version.ts";
import { parseSettings, type Settings } from "./schema.ts";

export interface StoredValues {
  settings: Settings;
  rules: Rule[];
}

const Envelope = v.object({ version: v.number(), value: v.unknown() });

/** Version 1's `sexual` covered innuendo too. This follows parsing, since its default hid `sexual` as well. */
function fromVersion1(settings: Settings): Settings {
  const convert = (profile: Profile): Profile =>
    profile.hiddenKinds.includes("sexual")
      ? { ...profile, hiddenKinds: withMember(profile.hiddenKinds, "innuendo", true) }
      : profile;
  const profile = convert(settings.profile);
  const genreProfiles = Object.fromEntries(
    Object.entries(settings.genreProfiles).map(([genre, own]) => [genre, convert(own)]),
  );
  return {
    ...settings,
    profile,
    genreProfiles,
    lightHidesInnuendo: profile.hiddenKinds.includes("innuendo"),
  };
}

const PARSERS: { [Key in keyof StoredValues]: (value: unknown, version: number) => StoredValues[Key] } = {
  settings: (value, version) => (version === 1 ? fromVersion1(parseSettings(value)) : parseSettings(value)),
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
