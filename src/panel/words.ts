const MAX_SUGGESTIONS = 8;
const segmenter = new Intl.Segmenter("ja", { granularity: "word" });
/** As a rule, a particle, an ending or a lone letter would hide half the video. */
const TOO_COMMON = /^(\p{Script=Hiragana}{1,2}|\P{Script=Han})$/u;

/** The words of a comment that are worth blocking. */
export function suggestWords(text: string): string[] {
  const words = [...segmenter.segment(text)]
    .filter(({ segment, isWordLike }) => isWordLike && !TOO_COMMON.test(segment))
    .map(({ segment }) => segment);
  return [...new Set(words)].slice(0, MAX_SUGGESTIONS);
}
