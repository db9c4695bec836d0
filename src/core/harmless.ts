/** Width and case, which the model ignores too. Kana stay as they are, since the model tells them apart. */
function plain(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

/** Gives a text as the model should read it: without the words that the viewer has declared harmless. */
export function withoutWords(words: readonly string[]): (text: string) => string {
  const longestFirst = words
    .map(plain)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  if (longestFirst.length === 0) return (text) => text;
  return (text) => {
    const whole = plain(text);
    const rest = longestFirst.reduce((left, word) => left.replaceAll(word, ""), whole);
    return rest === whole ? text : rest;
  };
}
