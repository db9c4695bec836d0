const segmenter = new Intl.Segmenter("ja", { granularity: "word" });
const HIRAGANA = /^\p{Script=Hiragana}+$/u;
/** A verb or adjective as far as it has been read: one kanji, and any kana after it. */
const STEM = /^\p{Script=Han}\p{Script=Hiragana}{0,2}$/u;
const PARTICLE = /^(?:[はがをにのとでもへやかよなだ]|から|まで|とか|です|だ[なねろよ]|じゃ.*)$/;

/** The distinct words of a text. The segmenter cuts 抜いた into three and 死ね into two, so endings are joined again. */
export function wordsIn(text: string): string[] {
  const words = [""];
  for (const { segment, isWordLike } of segmenter.segment(text)) {
    const last = words.at(-1) ?? "";
    if (STEM.test(last) && HIRAGANA.test(segment) && !PARTICLE.test(segment))
      words[words.length - 1] += segment;
    else words.push(isWordLike ? segment : "");
  }
  return [...new Set(words)].filter(Boolean);
}
