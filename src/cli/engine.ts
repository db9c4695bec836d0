import { runInNewContext } from "node:vm";
import { loadModels } from "../inference/models.ts";
import { NODE_PLATFORM } from "../inference/node-platform.ts";
import { type Depth, Reader } from "../inference/reader.ts";
import type { Engine } from "../judge/engine.ts";
import { compileRules, type Matcher, type MatchesByIndex } from "../rules/matcher.ts";
import type { Rule } from "../rules/rule.ts";

/** Ten times what the largest rule list needs. */
const MATCHING_MS = { base: 3000, perComment: 0.5 };

/** A script with a timeout is the one thing in Node's main thread that can stop a runaway regex. */
function matchInTime(match: Matcher, ...[comments, video]: Parameters<Engine["match"]>): MatchesByIndex {
  let running: Rule | undefined;
  const run = () =>
    match(comments, video, (rule) => {
      running = rule;
      return true;
    });
  try {
    const timeout = Math.ceil(MATCHING_MS.base + MATCHING_MS.perComment * comments.length);
    return runInNewContext("run()", { run }, { timeout });
  } catch (cause) {
    if (!running) throw cause;
    throw new Error(
      `the regex rule ${JSON.stringify(running.pattern)} does not finish: mend it or switch it off`,
    );
  }
}

/** The extension's models and rules, in this process. The models load on first use. */
export function localEngine(depth: Depth, rules: readonly Rule[] = []): Engine {
  let reader: Promise<Reader> | undefined;
  const match = rules.length > 0 ? compileRules(rules) : undefined;
  return {
    depth,
    async read(texts, model) {
      reader ??= loadModels(NODE_PLATFORM).then((models) =>
        Object.assign(new Reader(models), { skipsBert: depth === "fast" }),
      );
      return (await reader).read(texts, model);
    },
    match: async (comments, video) => (match ? matchInTime(match, comments, video) : {}),
  };
}
