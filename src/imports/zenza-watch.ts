import * as v from "valibot";
import { spellPattern, splitRegexLiteral } from "../rules/notation.ts";
import { Conversion, type Draft } from "./conversion.ts";
import { linesOf } from "./lines.ts";

const LISTS = { wordFilter: "word", userIdFilter: "user", commandFilter: "command" } as const;
const DEFAULT_FLAGS = "i";

/** Its middle level is not the site's. */
const SCORE_LIMITS = new Map<unknown, number>([
  ["LOW", -10_000],
  ["MID", -5000],
  ["HIGH", -1000],
  ["MAX", -1],
]);

/** The file holds only the settings that were changed, so any one of these marks it. */
export const ZenzaConfig = v.pipe(
  v.looseObject({}),
  v.check((config) => [...Object.keys(LISTS), "wordRegFilter", "sharedNgLevel"].some((key) => key in config)),
);

function* entriesOf(list: unknown): Generator<unknown> {
  if (typeof list === "string") for (const { text } of linesOf(list)) yield text;
  else yield* [list ?? []].flat();
}

function addListEntry(into: Conversion, type: Draft["type"], entry: unknown): void {
  if (typeof entry !== "string") {
    into.skip({ text: JSON.stringify(entry) }, "unreadable");
    return;
  }
  const pattern = entry.trim();
  if (pattern === "") return;
  // ZenzaWatch looks for a command anywhere in a comment's commands joined by spaces.
  if (type === "command" && /\s/.test(pattern)) into.skip({ text: pattern }, "commandSequence");
  else
    into.add({ text: pattern }, { type, pattern, differences: type === "command" ? ["wholeCommand"] : [] });
}

/** FutatsumeWatch, a fork, keeps all its words as a list of `/pattern/flags`. */
function addRegexLiteral(into: Conversion, entry: unknown): void {
  const text = typeof entry === "string" ? entry.trim() : JSON.stringify(entry);
  const regex = splitRegexLiteral(text);
  if (regex) into.add({ text }, { type: "regex", ...regex });
  else if (text !== "") into.skip({ text }, "unreadable");
}

function isFilterSetting(name: string, value: unknown): boolean {
  if (name === "ngComposite.rules") return Array.isArray(value) && value.length > 0;
  return name === "removeNgMatchedUser" ? value === true : name.startsWith("filter.") && value === false;
}

export function convertZenzaConfig(config: v.InferOutput<typeof ZenzaConfig>): Conversion {
  const into = new Conversion();
  for (const [name, type] of Object.entries(LISTS))
    for (const entry of entriesOf(config[name])) addListEntry(into, type, entry);

  const { wordRegFilter: pattern, wordRegFilterFlags: flags = DEFAULT_FLAGS, sharedNgLevel } = config;
  if (Array.isArray(pattern)) for (const entry of pattern) addRegexLiteral(into, entry);
  else if (pattern && typeof pattern === "string" && typeof flags === "string") {
    const draft: Draft = { type: "regex", pattern, flags };
    into.add({ text: spellPattern(draft) }, draft);
  } else if (pattern) into.skip({ text: JSON.stringify(pattern) }, "unreadable");

  const limit = SCORE_LIMITS.get(sharedNgLevel);
  const level = { text: `sharedNgLevel: ${JSON.stringify(sharedNgLevel)}` };
  if (limit) into.add(level, { type: "score", pattern: String(limit) });
  else if (sharedNgLevel !== undefined && sharedNgLevel !== "NONE") into.skip(level, "unreadable");

  for (const [name, value] of Object.entries(config))
    if (isFilterSetting(name, value)) into.skip({ text: name }, "setting");
  if (config.enableFilter === false) into.switchOff();
  return into;
}
