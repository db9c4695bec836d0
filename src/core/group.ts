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

/** Cuts a list into runs, starting a new one wherever an item does not continue the run before it. */
export function splitIntoRuns<Item>(
  items: readonly Item[],
  continues: (item: Item, previous: Item, first: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  let start = 0;
  for (let end = 1; end <= items.length; end++) {
    if (end < items.length && continues(items[end] as Item, items[end - 1] as Item, items[start] as Item)) {
      continue;
    }
    runs.push(items.slice(start, end));
    start = end;
  }
  return runs;
}
