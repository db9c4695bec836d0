import type { Kind } from "../core/categories.ts";
import { withoutWords } from "../core/harmless.ts";
import { logit } from "../core/odds.ts";
import { isToxicKind } from "../core/scores.ts";
import { wordsIn } from "../core/segments.ts";
import { siteComment } from "../niconico/comment.ts";
import { judgeInFull, type OnceOptions } from "./judge.ts";

/** Each costs the models one more text. An ordinary comment has a fifth as many. */
const MOST_TRIED = 60;
const MOST_MARKED = 3;
/** A word decides if the odds without it are a third or less. */
const LEAST_DROP = Math.log(3);
/** Particles and neighbours move a score a little too, so a word needs this share of the strongest one's drop. */
const SHARE_OF_STRONGEST = 0.6;

/** The words that make a text of a kind, strongest first, found by scoring it again without each. */
export async function decidingWords(
  text: string,
  kind: Kind,
  { engine, profile }: Pick<OnceOptions, "engine" | "profile">,
): Promise<string[]> {
  const words = wordsIn(text).slice(0, MOST_TRIED);
  const comments = [text, ...words.map((word) => withoutWords([word])(text))].map((text) =>
    siteComment({ text }),
  );
  const rows = await judgeInFull(comments, { engine, profile, areUnrelated: true, wanted: ["scores"] });
  // The toxic kinds blur into each other, and a word that only changes which one has not decided.
  const column = isToxicKind(kind) ? "toxic" : kind;
  const [whole = 0, ...without] = rows.map(({ reading }) => logit(reading.scores?.kinds[column] ?? 0));
  const drops = words.map((word, index) => ({ word, drop: whole - (without[index] as number) }));
  const least = Math.max(LEAST_DROP, ...drops.map(({ drop }) => SHARE_OF_STRONGEST * drop));
  return drops
    .filter(({ drop }) => drop >= least)
    .sort((a, b) => b.drop - a.drop)
    .slice(0, MOST_MARKED)
    .map(({ word }) => word);
}
