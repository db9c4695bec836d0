// Old savers escape nothing, so a face such as (>_<) would open a tag. A chat holds no elements, so any "<"
// in one is text. For the parser it is masked by a character that XML forbids, which moves no position.
const MASK = "\uFFFF";
const PIECE_LENGTH = 2 ** 20;

const XML_COMMENT = "<!--.*?(?:-->|$)";
const CDATA = String.raw`<!\[CDATA\[.*?(?:\]\]>|$)`;
const OPENING = String.raw`<chat(?:\s[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*){0,100})?(?<!/)>`;
const TEXT = String.raw`(?:${CDATA})?.*?(?=</?chat[\s>]|$)`;
const CHAT = new RegExp(String.raw`${XML_COMMENT}|(${OPENING})(${TEXT})(</chat\s*>)?`, "gs");
const SIGN_OR_CDATA = new RegExp(`${CDATA}|<`, "gs");

/** The source in pieces, so that a parser can refuse it early. */
export function* withBareSignsMasked(source: string): Generator<string> {
  let position = 0;
  for (const { 0: whole, 1: opening = "", 2: text = "", 3: closing = "", index } of source.matchAll(CHAT)) {
    if (!text.includes("<") && index - position < PIECE_LENGTH) continue;
    const masked = text.replace(SIGN_OR_CDATA, (found) => (found === "<" ? MASK : found));
    yield source.slice(position, index) + (opening ? opening + masked + closing : whole);
    position = index + whole.length;
  }
  yield source.slice(position);
}

export function unmask(text: string): string {
  return text.replaceAll(MASK, "<");
}
