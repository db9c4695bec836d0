import * as v from "valibot";
import { type Rule, RuleSchema } from "../rules/rule.ts";
import { parseSettings, type Settings } from "./schema.ts";

/** Raise this with any change to what is stored, and convert the older form in `readStored`. */
export const FORMAT_VERSION = 1;

export interface StoredValues {
  settings: Settings;
  rules: Rule[];
}

const Envelope = v.object({ version: v.number(), value: v.unknown() });

const PARSERS: { [Key in keyof StoredValues]: (value: unknown) => StoredValues[Key] } = {
  settings: parseSettings,
  rules: (value) =>
    Array.isArray(value) ? value.filter((rule): rule is Rule => v.is(RuleSchema, rule)) : [],
};

export function toStored(value: StoredValues[keyof StoredValues]): v.InferOutput<typeof Envelope> {
  return { version: FORMAT_VERSION, value };
}

/** Reads as much of a stored value as this version understands. */
export function readStored<Key extends keyof StoredValues>(key: Key, stored: unknown): StoredValues[Key] {
  return PARSERS[key](v.is(Envelope, stored) ? stored.value : undefined);
}

export function isFromNewerVersion(stored: unknown): boolean {
  return v.is(Envelope, stored) && stored.version > FORMAT_VERSION;
}
