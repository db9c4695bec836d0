import { fileScores, type Scores } from "../core/scores.ts";
import { NODE_PLATFORM } from "../inference/node-platform.ts";
import { type Depth, Scorer } from "../inference/scorer.ts";
import { loadStack } from "../inference/stack.ts";

let scorer: Promise<Scorer> | undefined;

/** Scores texts by the same path as the extension. The model loads on first use. */
export async function scoreTexts(texts: Iterable<string>, depth: Depth): Promise<Map<string, Scores>> {
  scorer ??= loadStack(NODE_PLATFORM).then((stack) => new Scorer(stack));

  const distinct = [...new Set(texts)];
  const scores = new Map<string, Scores>();
  for await (const update of (await scorer).score(distinct, depth)) fileScores(scores, distinct, update);
  return scores;
}
