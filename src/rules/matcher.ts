import type { Video } from "../core/comment.ts";
import { groupBy } from "../core/group.ts";
import { fold, undisguise } from "../core/normalise.ts";
import type { Matches } from "../core/row.ts";
import { SubstringIndex } from "../core/substring-index.ts";
import { withoutAddresses } from "./addresses.ts";
import { caseless, requiredLiterals } from "./regex-literals.ts";
import { patternFault, type Rule } from "./rule.ts";

export interface Matchable {
  text: string;
  /** On a stacked letter: what the letters spell. Rules see this as a second text. */
  spelt?: string;
  userId: string;
  commands: string[];
  ngScore: number;
}

/** By the comment's index. Comments that no rule matches are left out. */
export type MatchesByIndex = Record<number, Matches>;

/** `mayRun` is asked before each regex runs, so that whoever stops a runaway knows which it was. */
export type Matcher = (
  comments: readonly Matchable[],
  video?: Video,
  mayRun?: (rule: Rule) => boolean,
) => MatchesByIndex;

const SEPARATORS = /[^\p{L}\p{N}]+/u;
/** Three letters with a kanji, or four Japanese ones, hardly ever meet across a blank by chance. */
const NO_ACCIDENT = /^(?:(?=.*\p{Script=Han}).{3,}|[^a-z\d]{4,})$/u;

interface RegexRule {
  rule: Rule;
  regex: RegExp;
}

function appliesTo(video: Video | undefined, { scope }: Rule): boolean {
  if (!scope) return true;
  if (!video) return false;
  if (scope.type === "tag") return video.tags.some((tag) => fold(tag) === fold(scope.value));
  if (scope.type === "video" && video.aliases?.includes(scope.value)) return true;
  const values = { video: video.id, series: video.seriesId, uploader: video.uploaderId, genre: video.genre };
  return values[scope.type] === scope.value;
}

/**
 * Finds words that are cut into pieces, as in 宣⏎伝乙. Unless it is long and cut only by blanks, a word must
 * be made of whole pieces, or be cut after every letter, so that 上条 is not found in 以上、条件.
 */
function findCutWords(text: string, words: SubstringIndex<Rule>): Iterable<Rule> {
  const pieces = text.split(SEPARATORS).filter(Boolean);
  if (pieces.length < 2) return [];
  const cuts = new Set([0]);
  let length = 0;
  for (const piece of pieces) {
    length += piece.length;
    cuts.add(length);
  }
  const isCutUpTo = (at: number, end: number): boolean =>
    at >= end || (cuts.has(at) && isCutUpTo(at + 1, end));
  const unspaced = text.replace(/\s+/g, "");
  const acrossBlanks =
    unspaced === text
      ? []
      : words.find(unspaced, (start, end) => NO_ACCIDENT.test(unspaced.slice(start, end)));
  const inPieces = words.find(
    pieces.join(""),
    (start, end) => (cuts.has(start) && cuts.has(end)) || (end - start > 2 && isCutUpTo(start + 1, end)),
  );
  return [...acrossBlanks, ...inPieces];
}

/** Indexes the regexes by their literals, so that each runs only on texts that it could match. */
function compileRegexes(
  rules: readonly Rule[],
): (texts: readonly string[]) => Map<RegexRule, readonly string[]> {
  const index = new SubstringIndex<RegexRule>();
  const unindexed: RegexRule[] = [];
  for (const rule of rules) {
    const compiled = { rule, regex: new RegExp(rule.pattern, rule.flags) };
    const literals = requiredLiterals(compiled.regex);
    if (!literals) unindexed.push(compiled);
    for (const literal of literals ?? []) index.add(literal, compiled);
  }
  return (texts) => {
    const candidates = new Map<RegexRule, string[]>();
    for (const text of index.isEmpty ? [] : texts) {
      for (const compiled of index.find(caseless(text))) {
        const found = candidates.get(compiled);
        if (found) found.push(text);
        else candidates.set(compiled, [text]);
      }
    }
    return new Map([...candidates, ...unindexed.map((compiled) => [compiled, texts] as const)]);
  };
}

export function compileRules(allRules: readonly Rule[]): Matcher {
  const rules = allRules
    .filter((rule) => !rule.disabled && patternFault(rule) === undefined)
    .map(withoutAddresses);
  const byType = groupBy(rules, ({ type }) => type);
  const ofType = (type: Rule["type"]) => byType.get(type) ?? [];

  const words = new SubstringIndex<Rule>();
  for (const rule of ofType("word")) words.add(fold(rule.pattern), rule);
  const wholeTexts = groupBy(ofType("text"), ({ pattern }) => fold(pattern).trim());
  const users = groupBy(ofType("user"), ({ pattern }) => pattern);
  const commands = groupBy(ofType("command"), ({ pattern }) => pattern.toLowerCase());
  const regexCandidates = compileRegexes(ofType("regex"));

  const byWords = (spelling: string) => [...(wholeTexts.get(spelling.trim()) ?? []), ...words.find(spelling)];
  // A pattern may itself hold marks, so the text is tried both as written and undisguised.
  const byAnySpelling = (text: string): Rule[] => {
    if (words.isEmpty && wholeTexts.size === 0) return [];
    const [written, plain] = [fold(text), fold(undisguise(text))];
    return [...byWords(written), ...(plain === written ? [] : byWords(plain)), ...findCutWords(plain, words)];
  };

  return (comments, video, mayRun) => {
    const distinct = new Set(comments.flatMap(({ text, spelt }) => (spelt ? [text, spelt] : text)));
    const byText = new Map([...distinct].map((text) => [text, byAnySpelling(text)]));
    for (const [{ rule, regex }, texts] of regexCandidates([...byText.keys()])) {
      if (!appliesTo(video, rule) || mayRun?.(rule) === false) continue;
      for (const text of texts) if (regex.test(text)) byText.get(text)?.push(rule);
    }

    const matches: MatchesByIndex = {};
    comments.forEach((comment, index) => {
      const matched = [
        ...(byText.get(comment.text) ?? []),
        ...(byText.get(comment.spelt ?? comment.text) ?? []),
        ...(users.get(comment.userId) ?? []),
        ...comment.commands.flatMap((command) => commands.get(command.toLowerCase()) ?? []),
        ...ofType("score").filter(({ pattern }) => comment.ngScore <= Number(pattern)),
      ];
      for (const rule of matched) {
        if (appliesTo(video, rule)) matches[index] = { [rule.action]: rule.id, ...matches[index] };
      }
    });
    return matches;
  };
}
