import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Profile } from "../core/profile.ts";
import type { ProfileChange } from "../settings/edits.ts";
import { PRESETS, type PresetName, presetOf } from "../settings/presets.ts";
import { PRESET_HINTS, PRESET_LABELS } from "./labels.ts";

interface Props {
  label: string;
  profile: Profile;
  onChange(change: ProfileChange): void;
}

/** The presets side by side, each with what it does. */
export function PresetPicker({ label, profile, onChange }: Props): JSX.Element {
  const group = useId();
  return (
    <div class="presets" role="radiogroup" aria-label={label}>
      {(Object.keys(PRESETS) as PresetName[]).map((name) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={presetOf(profile) === name}
            onChange={() => onChange(() => PRESETS[name])}
          />
          <strong>{PRESET_LABELS[name]}</strong> <span class="muted">{PRESET_HINTS[name]}</span>
        </label>
      ))}
    </div>
  );
}
