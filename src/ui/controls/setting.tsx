import type { JSX } from "preact";
import type { Control, Words } from "../../settings/declaration.ts";
import { DECLARATIONS, type SettingName } from "../../settings/schema.ts";
import { Labelled, LabelledSwitch } from "../labelled.tsx";
import { textsOf } from "../labels.ts";
import { localize } from "../language.ts";
import { Segmented } from "../segmented.tsx";
import { editValues, values } from "../state.ts";
import { Checklist } from "./checklist.tsx";
import { MutedNames } from "./muted-names.tsx";
import { Limit, NumberField, Slider } from "./numbers.tsx";
import type { ControlProps, Layout } from "./props.ts";

function Toggle({ value, change, ...words }: ControlProps<"switch", boolean>): JSX.Element {
  return <LabelledSwitch {...words} isOn={value} onChange={(isOn) => change(() => isOn)} />;
}

function Choice({ label, hint, bare, control, value, change }: ControlProps<"choice", string>): JSX.Element {
  const hints = textsOf(control.options, "hint");
  const options = textsOf(control.options, "label");
  return (
    <Labelled label={label} hint={hint ?? hints[value]} bare={bare}>
      <Segmented {...{ label, options, hints, value }} onChange={(next) => change(() => next)} />
    </Labelled>
  );
}

const CONTROLS = {
  switch: Toggle,
  choice: Choice,
  checklist: Checklist,
  slider: Slider,
  number: NumberField,
  limit: Limit,
  names: MutedNames,
  words: MutedNames,
};

export function wordsOf(name: SettingName): Words {
  return localize(DECLARATIONS[name]);
}

/** Draws a setting's control, as its declaration describes it. */
export function Setting({ name, ...layout }: { name: SettingName } & Layout): JSX.Element {
  const { control } = DECLARATIONS[name];
  // A declaration's builder has paired the control with its type of value.
  const Input = CONTROLS[control.type] as (props: ControlProps<Control["type"], unknown>) => JSX.Element;
  const change = (update: (old: unknown) => unknown) => editValues((old) => ({ [name]: update(old[name]) }));
  return (
    <Input {...wordsOf(name)} {...layout} control={control} value={values.value[name]} change={change} />
  );
}
