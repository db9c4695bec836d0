import * as v from "valibot";
import { splitRegexLiteral } from "../rules/notation.ts";
import type { Rule } from "../rules/rule.ts";
import { Conversion, type Draft, type Origin, type SkipReason } from "./conversion.ts";
import { linesOf } from "./lines.ts";

type Scope = NonNullable<Rule["scope"]>;

/** What the open blocks say about the rules inside them. */
interface Block {
  types: Rule["type"][];
  scopes?: Scope[];
  isStrict?: boolean;
  stripsStyle?: boolean;
  obstacle?: SkipReason;
}

const OUTSIDE: Block = { types: [] };

/** By the name of the directive, and by the name of an automatic rule's target. */
const TYPES = new Map<string, Rule["type"]>([
  ["@comment-body", "word"],
  ["@comment-user-id", "user"],
  ["@comment-commands", "command"],
  ["commentBody", "word"],
  ["commentUserId", "user"],
  ["commentCommands", "command"],
]);

const SCOPES = new Map<string, Scope["type"]>([
  ["@include-tags", "tag"],
  ["@include-video-ids", "video"],
  ["@include-user-ids", "uploader"],
  ["@include-series-ids", "series"],
  ["tags", "tag"],
  ["videoIds", "video"],
  ["userIds", "uploader"],
  ["seriesIds", "series"],
]);

function limitedTo(outer: Block, type: Scope["type"], values: string[]): Block {
  if (values.length === 0) return outer;
  if (outer.scopes) return { ...outer, obstacle: "nestedScopes" };
  const scopes = values.map((value) => ({ type, value: type === "tag" ? value : value.toLowerCase() }));
  return { ...outer, scopes };
}

const TAKES_VALUES = /^@(include-|exclude-|v$)/;

/** Undefined for a directive that we do not know. */
function openBlock(outer: Block, name: string, values: string[]): Block | undefined {
  const type = TYPES.get(name);
  const scope = SCOPES.get(name);
  if (type) return { ...outer, types: [...new Set([...outer.types, type])] };
  if (scope) return limitedTo(outer, scope, values);
  if (name.startsWith("@exclude-")) return { ...outer, obstacle: "exclusion" };
  if (name === "@strict") return { ...outer, isStrict: true };
  if (name === "@disable") return { ...outer, stripsStyle: true };
  return name.startsWith("@video-") ? outer : undefined;
}

function addRule(into: Conversion, origin: Origin, block: Block, regex?: Omit<Draft, "type">): void {
  const obstacle = block.types.length === 0 ? "notAboutComments" : block.obstacle;
  if (obstacle) into.skip(origin, obstacle);
  for (const type of obstacle ? [] : block.types) {
    const differences: Draft["differences"] = block.isStrict && type !== "user" ? ["posterNotBlocked"] : [];
    const shared = { scopes: block.scopes, differences };
    const trimmed = origin.text.trim();
    if (type === "command" && block.stripsStyle) into.skip(origin, "styleOnly");
    else if (regex && type !== "word") into.skip(origin, "regexNotOnText");
    else if (regex) into.add(origin, { type: "regex", ...regex, ...shared });
    else if (type !== "word") into.add(origin, { type, pattern: trimmed, ...shared });
    else {
      if (trimmed !== origin.text) differences.push("edgeSpace");
      into.add(origin, { type, pattern: origin.text, ...shared });
    }
  }
}

export function isMicoText(text: string): boolean {
  return /^@((comment|video|include|exclude)-|(strict|end)\s*$)/m.test(text);
}

/** Older versions kept a list for each target, so their words stand in no `@comment-body`. */
export function convertMicoText(text: string): Conversion {
  return convertLines(text, /^@(comment|video)-/m.test(text) ? OUTSIDE : { types: ["word"] });
}

function convertLines(text: string, outside: Block): Conversion {
  const into = new Conversion();
  const open: Block[] = [];
  /** `@s` and `@v` bear on the next rule alone. */
  let next: { isStrict?: true; videoIds?: string[] } = {};
  for (const origin of linesOf(text)) {
    if (origin.text.startsWith("#")) continue;
    const current = open.at(-1) ?? outside;
    if (!origin.text.startsWith("@")) {
      const block = limitedTo(current, "video", next.videoIds ?? []);
      const regex = splitRegexLiteral(origin.text.trimEnd());
      addRule(into, origin, { ...block, isStrict: block.isStrict ?? next.isStrict }, regex);
      next = {};
      continue;
    }
    const [name = "", ...values] = origin.text.trimEnd().split(/\s+/);
    // As in mico, a line that is no sound directive opens no block, and costs only itself.
    const takesValues = TAKES_VALUES.test(name);
    if (takesValues && values.length === 0) into.skip(origin, "noArguments");
    else if (!takesValues && values.length > 0) into.skip(origin, "unknownDirective");
    else if (name === "@end") open.pop();
    else if (name === "@s") next.isStrict = true;
    else if (name === "@v") next.videoIds = values;
    else {
      const block = openBlock(current, name, values);
      if (block) open.push(block);
      else into.skip(origin, "unknownDirective");
    }
  }
  return into;
}

const Conditions = v.optional(v.record(v.string(), v.array(v.array(v.string()))), {});
const AutoRule = v.object({
  pattern: v.string(),
  target: v.record(v.string(), v.boolean()),
  include: Conditions,
  exclude: Conditions,
});

function blockOf({ target, include, exclude }: v.InferOutput<typeof AutoRule>): Block {
  let block: Block = {
    types: Object.keys(target).flatMap((name) => (target[name] && TYPES.get(name)) || []),
  };
  for (const [name, groups] of Object.entries(include)) {
    const type = SCOPES.get(name);
    for (const values of groups)
      block = type ? limitedTo(block, type, values) : { ...block, obstacle: "unknownDirective" };
  }
  return Object.values(exclude).flat(2).length > 0 ? { ...block, obstacle: "exclusion" } : block;
}

const SWITCHES = ["enableEasyCommentFilter", "enableCommentAssistFilter", "ignoreByNicoru"];
const DEFAULT_SCORE_LIMIT = -4800;

export const MicoBackup = v.object({
  settings: v.pipe(
    v.looseObject({ manualFilter: v.optional(v.string()), autoFilter: v.optional(v.array(v.unknown())) }),
    v.check(({ manualFilter, autoFilter }) => (manualFilter ?? autoFilter) !== undefined),
  ),
});

export function convertMicoBackup({ settings }: v.InferOutput<typeof MicoBackup>): Conversion {
  const into = convertLines(settings.manualFilter ?? "", OUTSIDE);
  for (const entry of settings.autoFilter ?? []) {
    const rule = v.safeParse(AutoRule, entry);
    if (rule.success) addRule(into, { text: rule.output.pattern }, blockOf(rule.output));
    else into.skip({ text: JSON.stringify(entry) }, "unreadable");
  }
  if (settings.enableScoreFilter === true) {
    const { scoreFilterThreshold = DEFAULT_SCORE_LIMIT } = settings;
    const pattern = JSON.stringify(scoreFilterThreshold);
    into.add({ text: `scoreFilterThreshold: ${pattern}` }, { type: "score", pattern });
  }
  for (const name of SWITCHES) if (settings[name] === true) into.skip({ text: name }, "setting");
  if (settings.enableCommentFilter === false) into.switchOff();
  return into;
}
