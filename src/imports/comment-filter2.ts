import * as v from "valibot";
import { spellPattern } from "../rules/notation.ts";
import { Conversion, type Draft, type Origin } from "./conversion.ts";
import { linesOf } from "./lines.ts";

const DEFAULT_FLAGS = "gi";

/** Enough to tell this format from the others. */
export const RuleLike = v.object({ action: v.object({}) });

const Entry = v.object({
  pattern: v.nullish(v.string()),
  flags: v.nullish(v.string()),
  userId: v.nullish(v.string()),
  action: v.object({ type: v.picklist(["hide", "replace", "unspecified"]) }),
  smid: v.pipe(v.array(v.string()), v.nonEmpty()),
  enabled: v.nullish(v.boolean()),
  nicoru_cond: v.nullish(v.unknown()),
});

function addEntry(into: Conversion, json: unknown, written: Origin): void {
  const entry = v.safeParse(Entry, json);
  if (!entry.success) {
    into.skip(written, "unreadable", v.getDotPath(entry.issues[0]) ?? undefined);
    return;
  }
  const { pattern, flags, userId, action, smid, enabled, nicoru_cond } = entry.output;
  const draft: Draft = userId
    ? { type: "user", pattern: userId }
    : { type: "regex", pattern: pattern ?? "", flags: flags || DEFAULT_FLAGS };
  const origin = { ...written, text: spellPattern(draft) };
  if (userId && pattern) into.skip(written, "nestedScopes");
  else if (action.type === "replace") into.skip(origin, "rewrites");
  else if (nicoru_cond) into.skip(origin, "nicoruCondition");
  else if (action.type === "unspecified") into.skip(origin, "noEffect");
  else {
    into.add(origin, {
      ...draft,
      scopes: smid.includes("ALL") ? undefined : smid.map((value) => ({ type: "video", value })),
      disabled: enabled === false ? "byViewer" : undefined,
    });
  }
}

export function convertCollection(entries: unknown[]): Conversion {
  const into = new Conversion();
  for (const entry of entries) addEntry(into, entry, { text: JSON.stringify(entry) });
  return into;
}

const JsonText = v.pipe(v.string(), v.trim(), v.parseJson());

function* entryLines(text: string): Generator<Origin> {
  for (const origin of linesOf(text)) if (!/^\s*(#|\/\/)/.test(origin.text)) yield origin;
}

const RuleLine = v.pipe(JsonText, RuleLike);

/** Any one rule marks the file, since the line that is damaged may be the first. */
export function isJsonLines(text: string): boolean {
  for (const { text: line } of entryLines(text))
    if (line.includes('"action"') && v.safeParse(RuleLine, line).success) return true;
  return false;
}

export function convertJsonLines(text: string): Conversion {
  const into = new Conversion();
  for (const origin of entryLines(text)) {
    const json = v.safeParse(JsonText, origin.text);
    if (json.success) addEntry(into, json.output, origin);
    else into.skip(origin, "unreadable");
  }
  return into;
}
