import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Kind, Sort } from "../core/categories.ts";
import { clock } from "../core/clock.ts";
import { isToxicKind } from "../core/scores.ts";
import type { ListRow } from "../messages/panel.ts";
import { localize } from "../ui/language.ts";
import { REASON_LABELS } from "../ui/reasons.ts";
import { Actions } from "./actions.tsx";
import { useDecidingWords } from "./deciding-words.ts";
import { SortChips } from "./sort-buttons.tsx";
import { openRowId } from "./state.ts";
import { isVeiled, reveal, wasRevealed } from "./veil.ts";
import { MarkedText, Why } from "./why.tsx";

const TEXT = localize({
  ja: {
    reveal: "内容を見る",
    actions: "操作",
    grades: { possibly: "可能性あり", likely: "可能性大", clearly: "ほぼ確実" },
  },
  en: {
    reveal: "Reveal text",
    actions: "Actions",
    grades: { possibly: "Possibly", likely: "Likely", clearly: "Clearly" },
  },
});

interface Props {
  row: ListRow;
  /** In a preview: the sort that all its rows have. */
  commonSort?: Sort;
}

export function CommentRow({ row, commonSort }: Props): JSX.Element {
  const factsId = useId();
  const isOpen = openRowId.value === row.id;
  const veiled = isVeiled(row);
  const decided = useDecidingWords(row);
  const element = useRef<HTMLDivElement>(null);
  const unfolding = (change: () => void) => () => {
    change();
    // What a broadcast's newest row unfolds would lie below the list's edge.
    requestAnimationFrame(() => element.current?.scrollIntoView({ block: "nearest" }));
  };
  const toggle = unfolding(() => (openRowId.value = isOpen ? undefined : row.id));
  const otherSorts = row.sorts.filter((sort) => sort !== row.reason && sort !== commonSort);
  const text = row.text.trim() === "" ? JSON.stringify(row.text) : row.text;
  return (
    <div ref={element} class={isOpen ? "row open" : "row"}>
      <p id={factsId} class="facts">
        <span>{clock(row.vposMs)}</span>{" "}
        <span class={isToxicKind(row.reason as Kind) ? "reason harmful" : "reason"}>
          {REASON_LABELS[row.reason]}
        </span>{" "}
        {row.grade && <span>{TEXT.grades[row.grade]}</span>} {!veiled && <SortChips sorts={otherSorts} />}
      </p>
      {/* One button for both states, so that revealing keeps the keyboard's place. */}
      <button
        type="button"
        class={veiled ? "text veil" : "text"}
        lang={veiled ? undefined : "ja"}
        aria-describedby={factsId}
        onClick={veiled ? unfolding(() => reveal(row)) : toggle}
      >
        {veiled ? TEXT.reveal : <MarkedText text={text} decided={decided} />}
      </button>
      <button type="button" class="more" aria-expanded={isOpen} aria-describedby={factsId} onClick={toggle}>
        {TEXT.actions}
      </button>
      {decided && (isOpen || wasRevealed(row)) && <Why row={row} decided={decided} />}
      {isOpen && <Actions row={row} />}
    </div>
  );
}
