import { KINDS, TOXIC_KINDS } from "../core/categories.ts";
import { DEFAULT_PROFILE, type Profile } from "../core/profile.ts";

/** How much to filter. The rest of a profile is personal taste, which a preset leaves alone. */
type Preset = Pick<Profile, "coverage" | "hiddenKinds" | "strictness" | "hiddenSources" | "floodLimit">;

const { coverage, hiddenKinds, strictness, hiddenSources, floodLimit } = DEFAULT_PROFILE;
const light: Preset = { coverage, hiddenKinds, strictness, hiddenSources, floodLimit };

export const PRESETS = {
  light,
  calm: { ...light, hiddenKinds: [...TOXIC_KINDS, "feud", "spoiler"], floodLimit: 3 },
  focus: { ...light, hiddenKinds: [...KINDS], floodLimit: 1, hiddenSources: ["easy", "ai"], coverage: 50 },
} satisfies Record<string, Preset>;
export type PresetName = keyof typeof PRESETS;

/** Lists are compared as sets. */
function canonical(value: Preset[keyof Preset]): string {
  return String(Array.isArray(value) ? value.toSorted() : value);
}

/** The preset that a profile is at, if any. */
export function presetOf(profile: Profile): PresetName | undefined {
  const fields = Object.keys(light) as (keyof Preset)[];
  return (Object.keys(PRESETS) as PresetName[]).find((name) =>
    fields.every((field) => canonical(PRESETS[name][field]) === canonical(profile[field])),
  );
}
