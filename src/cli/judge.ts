import { runInNewContext } from "node:vm";
import type { Comment } from "../core/comment.ts";
import { decide } from "../core/decide.ts";
import { needsExtras } from "../core/profile.ts";
import type { Verdict } from "../core/verdict.ts";
import { READING_THRESHOLDS, THRESHOLDS } from "../inference/config.ts";
import { compileRules, type Matcher } from "../rules/matcher.ts";
import type { Matches, Rule } from "../rules/rule.ts";
import type { Choices } from "./choices.ts";
import { extrasOfTexts, scoreTexts } from "./model.ts";

/** Ten times what the largest rule list needs. */
const MATCHING_MS = { base: 3000, perComment: 0.5 };

/** A script with a timeout is the one thing in Node's main thread that can stop a runaway regex. */
function matchInTime(match: Matcher, comments: readonly Comment[], { video }: Choices): Matches {
  let running: Rule | undefined;
  const run = () =>
    match(comments, video, (rule) => {
      running = rule;
      return true;
    });
  try {
    return runInNewContext(
      "run()",
      { run },
      { timeout: Math.ceil(MATCHING_MS.base + MATCHING_MS.perComment * comments.length) },
    );
  } catch (cause) {
    if (!running) throw cause;
    throw new Error(
      `the regex rule ${JSON.stringify(running.pattern)} does not finish: mend it or switch it off`,
    );
  }
}

/** Judges comments as the extension would. */
export function makeJudge(choices: Choices): (comments: readonly Comment[]) => Promise<Verdict[]> {
  const { profile, rules, video, depth } = choices;
  const match = rules.length > 0 ? compileRules(rules) : undefined;
  return async (comments) => {
    const matches = match && matchInTime(match, comments, choices);
    const texts = comments.map(({ text }) => text);
    const scores = await scoreTexts(texts, depth);
    const extras = needsExtras(profile)
      ? { byText: await extrasOfTexts(texts), readingThresholds: READING_THRESHOLDS }
      : undefined;
    return decide({ comments, scores, extras, profile, thresholds: THRESHOLDS, video, matches });
  };
}
