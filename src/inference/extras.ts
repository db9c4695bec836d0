import { type Extras, VALUES } from "../core/extras.ts";
import type { Tensors } from "./graph.ts";
import { decodeNames, likeliest } from "./names.ts";
import type { Tokenizer } from "./tokenizer.ts";

/** Reads the extras model's outputs for one text. */
export function decodeExtras(text: string, { names, values, easy }: Tensors, tokenizer: Tokenizer): Extras {
  const chanceOf = (column: number) => values?.[column] ?? 0;
  return {
    names: names ? decodeNames(text, tokenizer.split(text).tokens, names, tokenizer.normalise) : [],
    value: likeliest(VALUES, chanceOf),
    values: Object.fromEntries(VALUES.map((value, column) => [value, chanceOf(column)])) as Extras["values"],
    easy: easy?.[0] ?? 0,
  };
}
