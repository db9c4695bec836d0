import type { Comment, Video } from "../core/comment.ts";
import { fold } from "../core/fold.ts";
import { groupBy } from "../core/group.ts";
import { caseless, requiredLiterals } from "./regex-literals.ts";
import { type Matches, patternFault, type Rule } from "./rule.ts";
import { SubstringIndex } from "./substring-index.ts";

export type Matchable = Pick<Comment, "text" | "userId" | "commands" | "ngScore">;

/** `mayRun` is asked before each regex runs, so that whoever stops a runaway knows which it was. */
export type Matcher = (
  comments: readonly Matchable[],
  video?: Video,
  mayRun?: (rule: Rule) => boolean,
) => Matches;

interface RegexRule {
  rule: Rule;
  regex: RegExp;
}

function appliesTo(video: Video | undefined, { scope }: Rule): boolean {
  if (!scope) return true;
  if (!video) return false;
  if (scope.type === "tag") return video.tags.some((tag) => fold(tag) === fold(scope.value));
  const values = { video: video.id, series: video.seriesId, uploader: video.uploaderId, genre: video.genre };
  return values[scope.type] === scope.value;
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
  const rules = allRules.filter((rule) => !rule.disabled && patternFault(rule) === undefined);
  const byType = groupBy(rules, ({ type }) => type);
  const ofType = (type: Rule["type"]) => byType.get(type) ?? [];

  const words = new SubstringIndex<Rule>();
  for (const rule of ofType("word")) words.add(fold(rule.pattern), rule);
  const wholeTexts = groupBy(ofType("text"), ({ pattern }) => fold(pattern));
  const users = groupBy(ofType("user"), ({ pattern }) => pattern);
  const commands = groupBy(ofType("command"), ({ pattern }) => pattern.toLowerCase());
  const regexCandidates = compileRegexes(ofType("regex"));

  return (comments, video, mayRun) => {
    const byText = new Map<string, Rule[]>();
    for (const { text } of comments) {
      if (byText.has(text)) continue;
      const folded = fold(text);
      byText.set(text, [...(wholeTexts.get(folded) ?? []), ...words.find(folded)]);
    }
    for (const [{ rule, regex }, texts] of regexCandidates([...byText.keys()])) {
      if (!appliesTo(video, rule) || mayRun?.(rule) === false) continue;
      for (const text of texts) if (regex.test(text)) byText.get(text)?.push(rule);
    }

    const matches: Matches = { allow: {}, block: {} };
    comments.forEach((comment, index) => {
      const matched = [
        ...(byText.get(comment.text) ?? []),
        ...(users.get(comment.userId) ?? []),
        ...comment.commands.flatMap((command) => commands.get(command.toLowerCase()) ?? []),
        ...ofType("score").filter(({ pattern }) => comment.ngScore <= Number(pattern)),
      ];
      for (const rule of matched) if (appliesTo(video, rule)) matches[rule.action][index] ??= rule.id;
    });
    return matches;
  };
}
