import { KINDS, TOXIC_KINDS } from "../core/categories.ts";
import type { GenreProfile } from "../core/profile.ts";
import type { Wording } from "./declaration.ts";
import { withChange, withMember } from "./edits.ts";
import { DEFAULT_SETTINGS, type Settings } from "./schema.ts";

/** How much to filter. The rest of a profile is personal taste, which a preset leaves alone. */
type Preset = Pick<
  GenreProfile,
  "coverage" | "hiddenKinds" | "strictness" | "hiddenSources" | "repeatLimit" | "floodLimit"
>;

const { coverage, hiddenKinds, strictness, hiddenSources, repeatLimit, floodLimit } =
  DEFAULT_SETTINGS.profile;
const light: Preset = { coverage, hiddenKinds, strictness, hiddenSources, repeatLimit, floodLimit };

export const PRESETS = {
  light,
  calm: {
    ...light,
    hiddenKinds: [...TOXIC_KINDS, "innuendo", "feud", "spoiler", "gripe", "soapbox"],
    repeatLimit: 2,
  },
  focus: {
    ...light,
    hiddenKinds: [...KINDS],
    repeatLimit: 1,
    floodLimit: 3,
    hiddenSources: ["easy", "ai"],
    coverage: 50,
  },
} satisfies Record<string, Preset>;
export type PresetName = keyof typeof PRESETS;

export const PRESET_WORDING: Record<PresetName, Wording> = {
  light: {
    ja: { label: "にぎやか", hint: "誹謗中傷、キャラ・作品への暴言、わいせつな発言を隠します" },
    en: { label: "Light", hint: "Hides abuse, venom at characters or the work, and obscenity" },
  },
  calm: {
    ja: {
      label: "おだやか",
      hint: "軽い下ネタ・ケンカ・ネタバレ・酷評・場違いな政治も隠し、連投を間引きます",
    },
    en: { label: "Calm", hint: "Also hides innuendo, feuds, spoilers, gripes and soapbox, and thins floods" },
  },
  focus: {
    ja: { label: "じっくり", hint: "全種類を隠し、連投と弾幕を間引いたうえで、残りを半分に絞ります" },
    en: { label: "Focus", hint: "Hides every kind, thins floods and choruses, and keeps half of the rest" },
  },
};

/** Light leaves innuendo to the viewer. The other presets hide it. */
function presetFor(name: PresetName, hidesInnuendo: boolean): Preset {
  if (name !== "light") return PRESETS[name];
  return { ...light, hiddenKinds: withMember(light.hiddenKinds, "innuendo", hidesInnuendo) };
}

export function withPreset(settings: Settings, genre: string | undefined, name: PresetName): Settings {
  return withChange(settings, genre, () => presetFor(name, settings.lightHidesInnuendo));
}

/** Lists are compared as sets. */
function canonical(value: Preset[keyof Preset]): string {
  return String(Array.isArray(value) ? value.toSorted() : value);
}

/** The preset that a profile is at, if any. */
export function presetOf(profile: GenreProfile): PresetName | undefined {
  const fields = Object.keys(light) as (keyof Preset)[];
  return (Object.keys(PRESETS) as PresetName[]).find((name) => {
    const preset = presetFor(name, profile.hiddenKinds.includes("innuendo"));
    return fields.every((field) => canonical(preset[field]) === canonical(profile[field]));
  });
}
