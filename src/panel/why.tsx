import type { JSX } from "preact";
import type { ListRow } from "../messages/panel.ts";
import { localize } from "../ui/language.ts";
import { declareHarmless } from "./choice-edits.ts";
import type { Decided } from "./deciding-words.ts";
import { PlaceButtons } from "./places.tsx";
import { profile } from "./stored.ts";
import { cutAround } from "./words.ts";

const TEXT = localize({
  ja: {
    asking: "判定の決め手を調べています…",
    failed: "判定の決め手を調べられませんでした。",
    none: "決め手といえる言葉はありません。文全体や前後のコメントから判定しています。",
    some: "下線部が判定の決め手です。問題ない言葉に登録できます。",
    declare: (word: string) => `「${word}」を問題ない言葉にする`,
    declared: "問題ない言葉に登録済み",
  },
  en: {
    asking: "Finding the words that decided…",
    failed: "The words that decided could not be found.",
    none: "No single word decided. The whole comment did, or those around it.",
    some: "The marked words decided. To declare one harmless:",
    declare: (word) => `Declare “${word}” harmless`,
    declared: "Declared harmless",
  },
});

const wordsOf = (decided: Decided | undefined) => (typeof decided === "object" ? decided : []);

export function MarkedText({ text, decided }: { text: string; decided: Decided | undefined }): JSX.Element {
  const words = wordsOf(decided);
  // Only the order tells two copies of a word apart, so they have no keys.
  return <>{cutAround(text, words).map((piece) => (words.includes(piece) ? <mark>{piece}</mark> : piece))}</>;
}

function Word({ word, row }: { word: string; row: ListRow }): JSX.Element {
  return (
    <div class="line">
      <p class="fill">
        <mark lang="ja">{word}</mark>
      </p>
      {profile.value.harmlessWords.includes(word) ? (
        <p class="muted">{TEXT.declared}</p>
      ) : (
        <PlaceButtons label={TEXT.declare(word)} onChoose={(place) => declareHarmless(word, place, row)} />
      )}
    </div>
  );
}

/** Says which words made the model hide a comment, and offers to declare each harmless. */
export function Why({ row, decided }: { row: ListRow; decided: Decided }): JSX.Element {
  const words = wordsOf(decided);
  const found = words.length > 0 ? TEXT.some : TEXT.none;
  return (
    <div class="actions why">
      <p class="muted" role="status">
        {typeof decided === "string" ? TEXT[decided] : found}
      </p>
      {words.map((word) => (
        <Word key={word} word={word} row={row} />
      ))}
    </div>
  );
}
