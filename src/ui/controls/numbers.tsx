import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Labelled, LabelledSwitch } from "../labelled.tsx";
import { formatNumber, localize } from "../language.ts";
import { Segmented } from "../segmented.tsx";
import type { ControlProps } from "./props.ts";

const TEXT = localize({
  ja: {
    outOfRange: (min: string, max: string) => `${min}から${max}までの整数を入力してください`,
    limit: (count: number): string => (count > 0 ? `${count}件` : "オフ"),
  },
  en: {
    outOfRange: (min, max) => `Please enter a whole number from ${min} to ${max}`,
    limit: (count) => (count > 0 ? String(count) : "Off"),
  },
});

export function Slider({ label, hint, control, value, change }: ControlProps<"slider", number>): JSX.Element {
  return (
    <Labelled label={label} hint={hint}>
      <div class="slider">
        <input
          type="range"
          min={control.min}
          max={control.max}
          value={value}
          aria-label={label}
          aria-description={hint}
          aria-valuetext={`${value}%`}
          onInput={({ currentTarget: { valueAsNumber } }) => change(() => valueAsNumber)}
        />
        <strong aria-hidden="true">{value}%</strong>
      </div>
    </Labelled>
  );
}

export function NumberField(props: ControlProps<"number", number>): JSX.Element {
  const { label, hint, control, value, change } = props;
  const [unsaved, setUnsaved] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const faultId = useId();

  function save({ validity, valueAsNumber }: HTMLInputElement): void {
    setRefused(!validity.valid);
    if (!validity.valid) return;
    change(() => valueAsNumber);
    setUnsaved(undefined);
  }

  return (
    <div class="dependent">
      <Labelled label={label} hint={hint}>
        <input
          type="number"
          class="field"
          required
          min={control.min}
          max={control.max}
          aria-label={label}
          aria-invalid={isRefused}
          aria-describedby={faultId}
          value={unsaved ?? value}
          onInput={(event) => setUnsaved(event.currentTarget.value)}
          onChange={(event) => save(event.currentTarget)}
        />
      </Labelled>
      <p id={faultId} class="fault" role="alert">
        {isRefused && TEXT.outOfRange(formatNumber(control.min), formatNumber(control.max))}
      </p>
    </div>
  );
}

/** A switch with a number field, or in compact form a few values to pick from. */
export function Limit(props: ControlProps<"limit", number>): JSX.Element {
  const { compact, control, value, change, ...words } = props;
  const { max, start, shortlist = [start], amount } = control;
  if (compact) {
    const options = Object.fromEntries([0, ...shortlist, value].map((count) => [count, TEXT.limit(count)]));
    const pick = (count: string) => change(() => Number(count));
    return (
      <Labelled {...words}>
        <Segmented label={words.label} options={options} value={String(value)} onChange={pick} />
      </Labelled>
    );
  }
  const field = { type: "number", min: 1, max } as const;
  return (
    <>
      <LabelledSwitch {...words} isOn={value > 0} onChange={(isOn) => change(() => (isOn ? start : 0))} />
      {value > 0 && <NumberField label={localize(amount)} control={field} value={value} change={change} />}
    </>
  );
}
