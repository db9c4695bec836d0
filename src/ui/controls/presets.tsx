import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { PRESET_WORDING, PRESETS, type PresetName, presetOf } from "../../settings/presets.ts";
import { textsOf } from "../labels.ts";
import { localize } from "../language.ts";
import { Segmented } from "../segmented.tsx";
import { choosePreset, values } from "../state.ts";

export const PRESET_TITLE = localize({ ja: "プリセット", en: "Preset" });
const LABELS = textsOf(PRESET_WORDING, "label");
export const PRESET_HINTS = textsOf(PRESET_WORDING, "hint");

/** A card for each preset, or in compact form a row of buttons. */
export function Presets({ compact }: { compact?: boolean }): JSX.Element {
  const group = useId();
  const current = presetOf(values.value);
  if (compact)
    return (
      <Segmented
        label={PRESET_TITLE}
        options={LABELS}
        hints={PRESET_HINTS}
        value={current}
        onChange={choosePreset}
      />
    );
  return (
    <div class="presets" role="radiogroup" aria-label={PRESET_TITLE}>
      {(Object.keys(PRESETS) as PresetName[]).map((name) => (
        <label key={name}>
          <input type="radio" name={group} checked={name === current} onChange={() => choosePreset(name)} />
          <strong>{LABELS[name]}</strong> <span class="muted">{PRESET_HINTS[name]}</span>
        </label>
      ))}
    </div>
  );
}
