import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatNumber, localize } from "../ui/language.ts";

const BATCH = 100;

const MORE = localize({
  ja: (left: string) => `さらに表示（残り${left}件）`,
  en: (left) => `Show more (${left} left)`,
});

interface Props<Item> {
  label: string;
  items: readonly Item[];
  /** Makes an item's `li`. */
  children(item: Item, index: number): JSX.Element;
}

/** Draws a batch at a time, so that ten thousand items cost no more than a hundred. */
export function LongList<Item>({ label, items, children }: Props<Item>): JSX.Element {
  const [length, setLength] = useState(BATCH);
  return (
    <>
      <ul class="lines" aria-label={label}>
        {items.slice(0, length).map(children)}
      </ul>
      {items.length > length && (
        <button type="button" class="button" onClick={() => setLength(length + BATCH)}>
          {MORE(formatNumber(items.length - length))}
        </button>
      )}
    </>
  );
}
