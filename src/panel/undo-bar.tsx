import type { JSX } from "preact";
import { localize } from "../ui/language.ts";
import { error, history, undo } from "./edits.ts";

// None of these quotes the comment, which may be veiled.
const TEXT = localize({
  ja: {
    allowText: "同じ内容のコメントを常に表示します",
    blockText: "同じ内容のコメントを常に隠します",
    blockWord: "NGワードに追加しました",
    blockUser: "NGユーザーに追加しました",
    removeRule: "ルールを削除しました",
    undo: "元に戻す",
  },
  en: {
    allowText: "This text will always be shown",
    blockText: "This text will always be hidden",
    blockWord: "The word is blocked",
    blockUser: "The poster is blocked",
    removeRule: "The rule is removed",
    undo: "Undo",
  },
});

export function UndoBar(): JSX.Element {
  const last = history.value.at(-1);
  return (
    <div class="undo-bar" role="status">
      {error.value && <p class="notice problem">{error.value}</p>}
      {last && (
        <div class="notice">
          <p>{TEXT[last.deed]}</p>
          <button type="button" class="button" onClick={undo}>
            {TEXT.undo}
          </button>
        </div>
      )}
    </div>
  );
}
