import type { Origin } from "./conversion.ts";

/** The lines that are not blank, numbered as an editor would. Lazy, so that a limit stops a huge file early. */
export function* linesOf(text: string): Generator<Required<Origin>> {
  let line = 1;
  for (const [part] of text.matchAll(/\r\n|[\r\n]|[^\r\n]+/g)) {
    if (/^[\r\n]/.test(part)) line++;
    else if (part.trim() !== "") yield { text: part, line };
  }
}
