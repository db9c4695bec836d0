import { normalizer } from "../../models/komefurui/tokenizer.json" with { type: "json" };

const KATAKANA = /[ァ-ヶ]/g;
const KANA_DISTANCE = "ア".charCodeAt(0) - "あ".charCodeAt(0);
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Gives one spelling to the width, case and kana variants of a text. */
export function fold(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - KANA_DISTANCE));
}

/** The steps from Lowercase on drop links and shorten runs, which suits the model but not a viewer's rule. */
const STEPS = normalizer.normalizers
  .slice(
    0,
    normalizer.normalizers.findIndex(({ type }) => type === "Lowercase"),
  )
  .map(({ type, pattern, content = "" }): ((text: string) => string) => {
    if (!pattern?.Regex) return (text) => text.normalize(type);
    const regex = new RegExp(pattern.Regex, "gu");
    return (text) => text.replace(regex, content);
  });

/** Undoes strike-throughs, and marks or separators after every letter, with the model's own normaliser. */
export function undisguise(text: string): string {
  return STEPS.reduce((result, step) => step(result), text);
}
