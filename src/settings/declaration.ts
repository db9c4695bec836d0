// What a setting's declaration holds. Each builder gives a control together with the values that it allows.
import * as v from "valibot";

export interface Words {
  label: string;
  hint?: string;
  /** A warning that stays in sight where the hint does not. */
  caveat?: string;
}
export type Wording = Record<"ja" | "en", Words>;

export type Control =
  | { type: "switch" }
  | { type: "names" }
  | { type: "words" }
  | { type: "choice" | "checklist"; options: Record<string, Wording> }
  | { type: "slider" | "number"; min: number; max: number }
  | ({ type: "limit" } & Limit);

interface Limit {
  max: number;
  /** The value that switching on starts from. */
  start: number;
  /** The values offered where there is no room for a number field. */
  shortlist?: number[];
  /** The number field's label. */
  amount: Record<"ja" | "en", string>;
}

export interface Declaration<Value = unknown> extends Wording {
  schema: v.GenericSchema<Value>;
  default: Value;
  control: Control;
  /** In commander's notation. A checklist needs none: `--hide` and `--show` take its options. */
  flag?: { usage: string; help: string };
}

function wholeNumber(min: number, max: number) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

function oneOf<Option extends string>(options: Record<Option, Wording>) {
  return v.picklist(Object.keys(options) as Option[]);
}

export function toggle(initial: boolean) {
  return { schema: v.boolean(), default: initial, control: { type: "switch" } } as const;
}

export function choice<Option extends string>(initial: NoInfer<Option>, options: Record<Option, Wording>) {
  return { schema: oneOf(options), default: initial, control: { type: "choice", options } } as const;
}

/** The value lists the options that are hidden. */
export function checklist<Option extends string>(
  initial: NoInfer<Option>[],
  options: Record<Option, Wording>,
) {
  return {
    schema: v.array(oneOf(options)),
    default: initial,
    control: { type: "checklist", options },
  } as const;
}

export function number(type: "slider" | "number", initial: number, range: { min: number; max: number }) {
  return { schema: wholeNumber(range.min, range.max), default: initial, control: { type, ...range } };
}

/** A number that switches its feature off at 0, which is the default. */
export function limit(control: Limit) {
  return { schema: wholeNumber(0, control.max), default: 0, control: { type: "limit", ...control } } as const;
}

export function names() {
  const schema = v.array(v.pipe(v.string(), v.nonEmpty()));
  return { schema, default: [] as string[], control: { type: "names" } } as const;
}

export function words() {
  return { ...names(), control: { type: "words" } } as const;
}
