import { KINDS, TOXIC_KINDS } from "../core/categories.ts";
import type { Profile } from "../core/profile.ts";
import type { Wording } from "./declaration.ts";
import { DEFAULT_PROFILE } from "./schema.ts";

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

export const PRESET_WORDING: Record<PresetName, Wording> = {
  light: {
    ja: { label: "ひかえめ", hint: "誹謗中傷・暴言・下ネタだけを隠します" },
    en: { label: "Light", hint: "Hides only abuse, rude and sexual remarks" },
  },
  calm: {
    ja: { label: "おだやか", hint: "ケンカやネタバレも隠し、連投を間引きます" },
    en: { label: "Calm", hint: "Also hides feuds and spoilers, and thins floods" },
  },
  focus: {
    ja: { label: "じっくり", hint: "動画の話題に近いコメントだけに絞ります" },
    en: { label: "Focus", hint: "Keeps only the comments that are most on topic" },
  },
};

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
