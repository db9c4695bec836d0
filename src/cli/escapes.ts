// Comment text and file names must not be able to move the cursor or reorder the line in a terminal.
const CONTROLS = /(?![\t\n]|\r\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Spells out control characters as JSON does. Tabs and line ends stay. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** JSON on one line that is safe to show, with numbers rounded to six decimals. */
export function toJson(value: unknown): string {
  const round = (_: string, inner: unknown) =>
    typeof inner === "number" && !Number.isInteger(inner) ? Math.round(inner * 1e6) / 1e6 : inner;
  return printable(JSON.stringify(value, round));
}
