// Where BERT has a say, and how much. docs/context.md says how the bounds and weights were set.

import { TOPICS } from "../core/categories.ts";
import type { Need } from "../core/needs.ts";
import { logit, sigmoid } from "../core/odds.ts";
import { COLUMNS } from "../core/scores.ts";
import { BLENDS } from "../inference/config.ts";

const TOPIC_COLUMNS = TOPICS.length + 1;
const ANIME = TOPICS.indexOf("anime");
const PAPER_TOPICS = 6;
/** A topic other than anime is unclear between these. Doubt between anime and none is common, and changes little. */
const [POSSIBLE_FROM, PLAIN_FROM] = [0.4, 0.6];
/** The leader among the paper's topics is unclear once the others have this much between them. */
const RIVALS_FROM = 0.03;

const BLENDED = Object.entries(BLENDS).map(([name, blend]) => ({
  ...blend,
  name: name as Need,
  column: COLUMNS.indexOf(name as (typeof COLUMNS)[number]),
}));

function isTopicInDoubt(draft: Float32Array): boolean {
  let [sum, most] = [0, 0];
  for (let topic = 0; topic < TOPICS.length; topic++) {
    if (topic === PAPER_TOPICS && sum - most >= RIVALS_FROM) return true;
    if (topic === ANIME) continue;
    sum += draft[topic] as number;
    most = Math.max(most, draft[topic] as number);
  }
  return sum >= POSSIBLE_FROM && most <= PLAIN_FROM;
}

/** Tells whether BERT would change any of a draft's scores that are needed. */
export function doubtTest(needs: ReadonlySet<Need>): (draft: Float32Array) => boolean {
  const needed = BLENDED.filter(({ name }) => needs.has(name));
  return (draft) =>
    needed.some(({ column, from }) => (draft[column] as number) >= from) ||
    (needs.has("topics") && isTopicInDoubt(draft));
}

/**
 * A comment's final columns. BERT changes only those in doubt, so no score depends on why else it read the text.
 * `fast` is the fast layer's reading of the text, and `draft` is that after the context stage.
 */
export function blend(
  fast: Float32Array,
  draft: Float32Array,
  bert: Float32Array,
  doubtsAll = false,
): Float32Array {
  const columns = draft.slice();
  if (doubtsAll || isTopicInDoubt(draft)) columns.set(bert.subarray(0, TOPIC_COLUMNS));
  for (const { column, from, weights } of BLENDED) {
    if (!doubtsAll && (draft[column] as number) < from) continue;
    const [ofFast = 0, ofContext = 0, ofBert = 0, bias = 0] = weights;
    const alone = logit(fast[column] as number);
    const shift = logit(draft[column] as number) - alone;
    columns[column] = sigmoid(
      ofFast * alone + ofContext * shift + ofBert * logit(bert[column] as number) + bias,
    );
  }
  return columns;
}
