import type { JSX } from "preact";
import { PRESETS, presetOf } from "../settings/presets.ts";
import { PRESET_HINTS, PRESET_LABELS } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { Segmented } from "../ui/segmented.tsx";
import { editProfile, profile } from "./state.ts";

const TEXT = localize({ ja: "プリセット", en: "Preset" });

export function Presets(): JSX.Element {
  return (
    <div class="heading">
      <h2>{TEXT}</h2>
      <Segmented
        label={TEXT}
        options={PRESET_LABELS}
        hints={PRESET_HINTS}
        value={presetOf(profile.value)}
        onChange={(name) => editProfile(() => PRESETS[name])}
      />
    </div>
  );
}
