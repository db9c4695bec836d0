import type { Kind } from "../core/categories.ts";
import { splitIntoRuns } from "../core/group.ts";
import { logit } from "../core/odds.ts";
import { isToxicKind } from "../core/scores.ts";
import { type Segment, segmentsOf } from "../core/segments.ts";
import { siteComment } from "../niconico/comment.ts";
import { judgeInFull, type OnceOptions } from "./judge.ts";

/** Each costs the models one more text. An ordinary comment has a fifth as many. */
const MOST_TRIED = 60;
/** Below this score it was the context that decided, and the odds swing with any word. */
const FAINTEST = 0.005;
/** Above this score the odds swing with any word too, and the comment stays hidden all the same. */
const PLAIN = 0.75;
const MOST_MARKED = 3;
/** A word decides if the odds without it are a third or less. */
const LEAST_DROP = Math.log(3);
/** Particles and neighbours move a score a little too, so a word needs this share of the strongest one's drop. */
const SHARE_OF_STRONGEST = 0.6;

/** The segmenter cuts きも in two. A few kana that decide too belong to the word before them. */
function areOneWord(next: Segment, previous: Segment): boolean {
  const isAdjacent = previous.index + previous.word.length === next.index;
  const isShort = previous.word.length === 1 || next.word.length <= 2;
  return isAdjacent && isShort && /^\p{Script=Hiragana}+$/u.test(next.word);
}

/** The words that make a text of a kind, strongest first, found by scoring it again without each. */
export async function decidingWords(
  text: string,
  kind: Kind,
  { engine, profile }: Pick<OnceOptions, "engine" | "profile">,
): Promise<string[]> {
  const segments = segmentsOf(text).slice(0, MOST_TRIED);
  // Every use of a word goes, or one said twice would never seem to decide.
  const texts = [text, ...segments.map(({ word }) => text.replaceAll(word, ""))];
  const comments = texts.map((text) => siteComment({ text }));
  const rows = await judgeInFull(comments, { engine, profile, areUnrelated: true, wanted: ["scores"] });
  // The toxic kinds blur into each other, and a word that only changes which one has not decided.
  const column = isToxicKind(kind) ? "toxic" : kind;
  const [whole = 0, ...without] = rows.map(({ reading }) => logit(reading.scores?.kinds[column] ?? 0));
  if (whole < logit(FAINTEST)) return [];
  const deciding = segments
    .map((segment, index) => ({
      ...segment,
      drop: Math.min(whole, logit(PLAIN)) - (without[index] as number),
    }))
    .filter(({ drop }) => drop >= LEAST_DROP);
  const words = splitIntoRuns(deciding, areOneWord)
    .map((run) => ({
      word: run.map(({ word }) => word).join(""),
      drop: Math.max(...run.map(({ drop }) => drop)),
    }))
    .sort((a, b) => b.drop - a.drop);
  const strong = words.filter(({ drop }) => drop >= SHARE_OF_STRONGEST * (words[0]?.drop ?? 0));
  return [...new Set(strong.map(({ word }) => word))].slice(0, MOST_MARKED);
}
