import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Profile } from "../../core/profile.ts";
import { PROFILE_FIELDS } from "../../settings/schema.ts";
import { formatNumber, localize } from "../../ui/language.ts";
import { Setting, SwitchSetting } from "../../ui/setting.tsx";
import { editProfile, profile } from "./state.ts";

type NumberName = { [Name in keyof Profile]: Profile[Name] extends number ? Name : never }[keyof Profile];

const OUT_OF_RANGE = localize({
  ja: (min: string, max: string) => `${min}から${max}までの整数を入力してください`,
  en: (min, max) => `Please enter a whole number from ${min} to ${max}`,
});

export function NumberSetting({ name, label }: { name: NumberName; label: string }): JSX.Element {
  /** What has been typed and not yet saved. */
  const [typed, setTyped] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const faultId = useId();
  const [, , { requirement: lowest }, { requirement: max }] = PROFILE_FIELDS[name].pipe;
  // Zero means off, which is the switch's job.
  const min = Math.max(1, lowest);

  function save({ validity, valueAsNumber }: HTMLInputElement): void {
    setRefused(!validity.valid);
    if (!validity.valid) return;
    editProfile(() => ({ [name]: valueAsNumber }));
    setTyped(undefined);
  }

  return (
    <div class="dependent">
      <Setting label={label}>
        <input
          type="number"
          class="field"
          required
          min={min}
          max={max}
          aria-label={label}
          aria-invalid={isRefused}
          aria-describedby={faultId}
          value={typed ?? profile.value[name]}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => save(event.currentTarget)}
        />
      </Setting>
      <p id={faultId} class="fault" role="alert">
        {isRefused && OUT_OF_RANGE(formatNumber(min), formatNumber(max))}
      </p>
    </div>
  );
}

interface LimitProps {
  name: NumberName;
  /** The value that switching on starts from. */
  usual: number;
  text: { label: string; hint: string; amount: string };
}

/** A feature that a limit of zero switches off. */
export function LimitSetting({ name, usual, text }: LimitProps): JSX.Element {
  const isOn = profile.value[name] > 0;
  return (
    <>
      <SwitchSetting
        label={text.label}
        hint={text.hint}
        isOn={isOn}
        onChange={(isOn) => editProfile(() => ({ [name]: isOn ? usual : 0 }))}
      />
      {isOn && <NumberSetting name={name} label={text.amount} />}
    </>
  );
}
