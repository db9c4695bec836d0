const CODE_UNITS = 0x10000;

function keyOf(first: number, second: number): number {
  return (first + 1) * CODE_UNITS + second;
}

/** Finds which of many needles a text holds, in one pass, by their first two characters. */
export class SubstringIndex<Value> {
  readonly #buckets = new Map<number, { needle: string; value: Value }[]>();

  get isEmpty(): boolean {
    return this.#buckets.size === 0;
  }

  add(needle: string, value: Value): void {
    const key =
      needle.length === 1 ? needle.charCodeAt(0) : keyOf(needle.charCodeAt(0), needle.charCodeAt(1));
    const bucket = this.#buckets.get(key);
    if (bucket) bucket.push({ needle, value });
    else this.#buckets.set(key, [{ needle, value }]);
  }

  /** `isAllowed` can rule out a match by where it starts and ends. */
  find(text: string, isAllowed?: (start: number, end: number) => boolean): Set<Value> {
    const found = new Set<Value>();
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      for (const key of [code, keyOf(code, text.charCodeAt(at + 1))]) {
        for (const { needle, value } of this.#buckets.get(key) ?? []) {
          if (text.startsWith(needle, at) && isAllowed?.(at, at + needle.length) !== false) found.add(value);
        }
      }
    }
    return found;
  }
}
