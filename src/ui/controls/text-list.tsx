import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withMember, withMutedName } from "../../settings/edits.ts";
import { ignoreComposingEnter } from "../input-method.ts";
import { localize } from "../language.ts";
import { Tags } from "../tags.tsx";
import { perform } from "../undo-history.ts";
import type { ControlProps } from "./props.ts";

const LISTS = {
  names: {
    withText: withMutedName,
    ...localize({
      ja: {
        label: "ミュートする名前",
        placeholder: "キャラクター・作品・人の名前",
        add: "ミュート",
        remove: (name: string) => `${name} のミュートを解除`,
        removed: (name: string) => `「${name}」のミュートを解除しました`,
      },
      en: {
        label: "Name to mute",
        placeholder: "A character, work or person",
        add: "Mute",
        remove: (name) => `Unmute ${name}`,
        removed: (name) => `Unmuted “${name}”`,
      },
    }),
  },
  words: {
    withText: withMember<string>,
    ...localize({
      ja: {
        label: "追加する言葉",
        placeholder: "悪口に聞こえるキャラ名、競技の用語など",
        add: "追加",
        remove: (word: string) => `${word} を削除`,
        removed: (word: string) => `「${word}」を問題ない言葉から外しました`,
      },
      en: {
        label: "Word to add",
        placeholder: "A name that sounds like an insult, or a sport's jargon",
        add: "Add",
        remove: (word) => `Remove ${word}`,
        removed: (word) => `“${word}” no longer counts as harmless`,
      },
    }),
  },
};

type Props = ControlProps<keyof typeof LISTS, string[]>;

/** Takes a text off a list, with undo. */
export function removeText(type: keyof typeof LISTS, text: string, change: Props["change"]): void {
  const { withText, removed } = LISTS[type];
  void perform({
    message: removed(text),
    apply: () => change((old) => withText(old, text, false)),
    undo: () => change((old) => withText(old, text, true)),
  });
}

/** Names or words that the viewer types in. */
export function TextList({ control: { type }, value, change }: Props): JSX.Element {
  const list = LISTS[type];
  const [typed, setTyped] = useState("");

  function add(event: Event): void {
    event.preventDefault();
    void change((old) => list.withText(old, typed.trim(), true));
    setTyped("");
  }

  return (
    <>
      <form class="row" onSubmit={add} onKeyDown={ignoreComposingEnter}>
        <input
          class="field grow"
          aria-label={list.label}
          placeholder={list.placeholder}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button" disabled={typed.trim() === ""}>
          {list.add}
        </button>
      </form>
      <Tags
        tags={value.map((text) => ({
          text,
          removeLabel: list.remove(text),
          onRemove: () => removeText(type, text, change),
        }))}
      />
    </>
  );
}
