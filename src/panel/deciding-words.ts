import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { useEffect, useReducer } from "preact/hooks";
import type { Kind } from "../core/categories.ts";
import type { ListRow } from "../messages/panel.ts";
import { askDecidingWords, isLive } from "./link.ts";
import { profile } from "./stored.ts";
import { isVeiled } from "./veil.ts";
import { isWholeWord } from "./words.ts";

/** The words that decided a verdict, or why they are not known. */
export type Decided = readonly string[] | "asking" | "failed";

const answers = new LRUCache<string, Decided>({ max: 1000 });
/** A question costs the engine a text for each word. One that waits is dropped if its row leaves the screen. */
const oneAtATime = pLimit(1);

function questionOn({ id, reason, words }: ListRow): string {
  // A chat keeps its verdict when a word is declared harmless, so it keeps its marks too.
  return JSON.stringify(isLive.value ? [id, reason] : [words, reason, profile.value.harmlessWords]);
}

function ask(row: ListRow): Promise<Decided> {
  return askDecidingWords(row, row.reason as Kind).then(
    (words) => words.filter(isWholeWord),
    () => "failed",
  );
}

/** Undefined unless the row's text is on display, and the model hid it as a kind. */
export function useDecidingWords(row: ListRow): Decided | undefined {
  const question = row.grade && !isVeiled(row) ? questionOn(row) : undefined;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!question) return undefined;
    let isWanted = true;
    void oneAtATime(async () => {
      if (isWanted && !Array.isArray(answers.get(question))) answers.set(question, await ask(row));
      if (isWanted) redraw(undefined);
    });
    return () => {
      isWanted = false;
    };
  }, [question]);
  return question === undefined ? undefined : (answers.get(question) ?? "asking");
}
