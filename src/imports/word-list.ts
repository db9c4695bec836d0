import { splitRegexLiteral } from "../rules/notation.ts";
import { Conversion, type Difference } from "./conversion.ts";
import { linesOf } from "./lines.ts";

/** One word on each line. No character is special: #, @ and /// are all things that viewers block. */
export function convertWordList(text: string): Conversion {
  const into = new Conversion();
  for (const origin of linesOf(text)) {
    const pattern = origin.text.trim();
    const differences: Difference[] = splitRegexLiteral(pattern) ? ["notARegex"] : [];
    if (pattern.includes("\t")) into.skip(origin, "severalColumns");
    else into.add(origin, { type: "word", pattern, differences });
  }
  return into;
}
