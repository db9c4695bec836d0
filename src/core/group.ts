/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Cuts a list into runs, starting a new one wherever an item does not follow the one before it. */
export function splitIntoRuns<Item>(
  items: readonly Item[],
  follows: (item: Item, previous: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, index) => {
    if (index > 0 && follows(item, items[index - 1] as Item)) runs.at(-1)?.push(item);
    else runs.push([item]);
  });
  return runs;
}

/** A copy of a map with some entries set. Past `limit`, those that were set longest ago are dropped. */
export function withLatest<Key, Value>(
  map: ReadonlyMap<Key, Value>,
  changes: ReadonlyMap<Key, Value>,
  limit: number,
): ReadonlyMap<Key, Value> {
  if (changes.size === 0) return map;
  return new Map([...[...map].filter(([key]) => !changes.has(key)), ...changes].slice(-limit));
}
