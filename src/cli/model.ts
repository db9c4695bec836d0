import { type Extras, fileExtras } from "../core/extras.ts";
import { fileScores, type Scores } from "../core/scores.ts";
import { loadExtras, type ReadExtras } from "../inference/extras.ts";
import { NODE_PLATFORM } from "../inference/node-platform.ts";
import { type Depth, Scorer } from "../inference/scorer.ts";
import { loadStack } from "../inference/stack.ts";

let scorer: Promise<Scorer> | undefined;
let extrasReader: Promise<ReadExtras> | undefined;

/** Scores texts by the same path as the extension. The model loads on first use. */
export async function scoreTexts(texts: Iterable<string>, depth: Depth): Promise<Map<string, Scores>> {
  scorer ??= loadStack(NODE_PLATFORM).then((stack) => new Scorer(stack));

  const distinct = [...new Set(texts)];
  const scores = new Map<string, Scores>();
  for await (const update of (await scorer).score(distinct, depth)) fileScores(scores, distinct, update);
  return scores;
}

/** Call it after `scoreTexts`. Its model loads on first use too. */
export async function extrasOfTexts(texts: Iterable<string>): Promise<Map<string, Extras>> {
  extrasReader ??= loadExtras(NODE_PLATFORM);

  const distinct = [...new Set(texts)];
  const found = new Map<string, Extras>();
  for await (const update of (await extrasReader)(distinct)) fileExtras(found, distinct, update);
  return found;
}
