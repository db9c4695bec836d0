import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListRow } from "../messages/panel.ts";
import { patternFault, type Rule } from "../rules/rule.ts";
import { ignoreComposingEnter } from "../ui/input-method.ts";
import { localize } from "../ui/language.ts";
import { addRule, type RuleAction, removeRule } from "./rule-edits.ts";
import { ShowSortAgain } from "./sort-buttons.tsx";
import { profile, rules } from "./stored.ts";
import { isVeiled } from "./veil.ts";
import { suggestWords } from "./words.ts";

const TEXT = localize({
  ja: {
    allowText: "常に表示",
    blockText: "常に隠す",
    blockUser: "このユーザーをNG",
    word: "NGにする言葉",
    blockWord: "NGワードに追加",
    blockThis: (word: string) => `「${word}」をNGワードに追加`,
    rule: "該当したルール：",
    removeRule: "ルールを削除",
    known: "同じルールがすでにあります。",
    exempt: "投稿者コメントと自分のコメントは、常に表示されます。",
  },
  en: {
    allowText: "Always show",
    blockText: "Always hide",
    blockUser: "Block poster",
    word: "Word to block",
    blockWord: "Block word",
    blockThis: (word) => `Block “${word}”`,
    rule: "Matching rule: ",
    removeRule: "Remove rule",
    known: "You already have this rule.",
    exempt: "The uploader's comments and your own are always shown.",
  },
});

interface WordBlockerProps {
  text: string;
  /** Resolves with whether the word is now a rule. */
  onBlock(word: string): Promise<boolean>;
}

function WordBlocker({ text, onBlock }: WordBlockerProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const word = typed.trim();
  const submit = async (event: Event) => {
    event.preventDefault();
    if (await onBlock(word)) setTyped("");
  };
  return (
    <>
      <div class="line">
        {suggestWords(text).map((suggestion) => (
          <button
            key={suggestion}
            type="button"
            class="word"
            title={TEXT.blockThis(suggestion)}
            aria-label={TEXT.blockThis(suggestion)}
            onClick={() => onBlock(suggestion)}
          >
            <span lang="ja">{suggestion}</span>
          </button>
        ))}
      </div>
      <form class="line" onSubmit={submit} onKeyDown={ignoreComposingEnter}>
        <input
          class="field"
          aria-label={TEXT.word}
          placeholder={TEXT.word}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button" disabled={!!patternFault({ type: "word", pattern: word })}>
          {TEXT.blockWord}
        </button>
      </form>
    </>
  );
}

/** A rule's pattern gives away what it matched, so it is veiled with the text. */
function MatchingRule({ row }: { row: ListRow }): JSX.Element | null {
  const rule = rules.current.value.find(({ id }) => id === row.ruleId);
  if (!rule) return null;
  return (
    <div class="line">
      {!isVeiled(row) && (
        <p class="muted fill">
          {TEXT.rule}
          <code>{rule.pattern}</code>
        </p>
      )}
      <button type="button" class="button" onClick={() => removeRule(rule.id)}>
        {TEXT.removeRule}
      </button>
    </div>
  );
}

/** The ways to overrule one verdict. */
export function Actions({ row }: { row: ListRow }): JSX.Element {
  // The remark on a repeated press holds only for the rules that it was made on.
  const [repeatedOn, setRepeatedOn] = useState<Rule[]>();
  async function add(action: RuleAction, pattern: string): Promise<boolean> {
    const outcome = await addRule(action, pattern, row);
    if (outcome === "known") setRepeatedOn(rules.current.value);
    return outcome !== "failed";
  }

  if (row.reason === "uploader" || row.reason === "mine") return <p class="actions muted">{TEXT.exempt}</p>;
  const offer = (action: "allowText" | "blockText" | "blockUser", pattern: string) =>
    pattern !== "" && (
      <button type="button" class="button" onClick={() => add(action, pattern)}>
        {TEXT[action]}
      </button>
    );
  const hidingSort = profile.value.hiddenSorts.find((sort) => sort === row.reason);
  return (
    <div class="actions">
      <div class="line">{hidingSort && <ShowSortAgain sort={hidingSort} />}</div>
      <div class="line">
        {offer("allowText", row.text)}
        {offer("blockText", row.text)}
        {offer("blockUser", row.userId)}
      </div>
      <WordBlocker text={isVeiled(row) ? "" : row.text} onBlock={(word) => add("blockWord", word)} />
      <MatchingRule row={row} />
      {repeatedOn === rules.current.value && (
        <p role="alert" class="muted">
          {TEXT.known}
        </p>
      )}
    </div>
  );
}
