import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";

/** Literals are looked for in this form of a text, so that they serve case-insensitive regexes too. */
export function caseless(text: string): string {
  return text.toUpperCase().toLowerCase();
}

/** Outside ASCII, letters with case fold in too many ways to be relied on. */
function literalOf({ value }: AST.Character): string | undefined {
  const character = String.fromCodePoint(value);
  const hasCase = character.toUpperCase() !== character.toLowerCase();
  const isSurrogate = value >= 0xd800 && value <= 0xdfff;
  return value < 128 || !(hasCase || isSurrogate) ? caseless(character) : undefined;
}

function ofElement(element: AST.Element): string[] | undefined {
  if (element.type === "Quantifier") return element.min > 0 ? ofElement(element.element) : undefined;
  if (element.type === "Group" || element.type === "CapturingGroup")
    return ofAlternatives(element.alternatives);
  const members = element.type === "CharacterClass" && !element.negate ? element.elements : [element];
  const literals = members.map((member) => (member.type === "Character" ? literalOf(member) : undefined));
  return literals.every((literal) => literal !== undefined) ? literals : undefined;
}

/** Takes the most selective requirement: the one whose shortest literal is longest. */
function ofSequence({ elements }: AST.Alternative): string[] | undefined {
  const options: string[][] = [];
  let run = "";
  for (const element of elements) {
    const literal = element.type === "Character" ? literalOf(element) : undefined;
    run = literal === undefined ? "" : run + literal;
    const option = run ? [run] : ofElement(element);
    if (option) options.push(option);
  }
  const shortest = (literals: string[]) => Math.min(...literals.map(({ length }) => length));
  return options.sort((a, b) => shortest(b) - shortest(a))[0];
}

function ofAlternatives(alternatives: AST.Alternative[]): string[] | undefined {
  const each = alternatives.map(ofSequence);
  return each.every((literals) => literals !== undefined) ? each.flat() : undefined;
}

/** Strings of which every match holds at least one. Undefined where no such set is known. */
export function requiredLiterals(regex: RegExp): string[] | undefined {
  return ofAlternatives(parseRegExpLiteral(regex).pattern.alternatives);
}
