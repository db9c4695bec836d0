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
