import type { JSX } from "preact";
import type { Control, Words } from "../../settings/declaration.ts";
import { DECLARATIONS, type SettingName } from "../../settings/schema.ts";
import { Labelled, LabelledSwitch } from "../labelled.tsx";
import { textsOf } from "../labels.ts";
import { localize } from "../language.ts";
import { Segmented } from "../segmented.tsx";
import { editedGenre, editValuesOf, values } from "../state.ts";
import { Checklist } from "./checklist.tsx";
import { Limit, NumberField, Slider } from "./numbers.tsx";
import type { ControlProps, Layout } from "./props.ts";
import { TextList } from "./text-list.tsx";

function Toggle({ value, change, ...words }: ControlProps<"switch", boolean>): JSX.Element {
  return <LabelledSwitch {...words} isOn={value} onChange={(isOn) => change(() => isOn)} />;
}

function Choice({ label, hint, control, value, change }: ControlProps<"choice", string>): JSX.Element {
  const hints = textsOf(control.options, "hint");
  const options = textsOf(control.options, "label");
  return (
    <Labelled label={label} hint={hint ?? hints[value]}>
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
  names: TextList,
  words: TextList,
};

export function wordsOf(name: SettingName): Words {
  return localize(DECLARATIONS[name]);
}

/** Draws a setting's control, as its declaration describes it. */
export function Setting({ name, ...layout }: { name: SettingName } & Layout): JSX.Element {
  const { control } = DECLARATIONS[name];
  // A declaration's builder has paired the control with its type of value.
  const Input = CONTROLS[control.type] as (props: ControlProps<Control["type"], unknown>) => JSX.Element;
  const genre = editedGenre.value;
  const change = (update: (old: unknown) => unknown) =>
    editValuesOf(genre, (old) => ({ [name]: update(old[name]) }));
  return (
    <Input {...wordsOf(name)} {...layout} control={control} value={values.value[name]} change={change} />
  );
}
