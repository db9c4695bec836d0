import { elementScroll, observeElementOffset, observeElementRect, Virtualizer } from "@tanstack/virtual-core";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

const ESTIMATED_ROW_HEIGHT = 56;
/** Zoom and rounding can leave a list that is at its end this far from it. */
const END_SLACK = 4;

interface Props<Item> {
  items: readonly Item[];
  /** Keeps the last item in view. */
  keepsToEnd?: boolean;
  /** The viewer has scrolled away from the end, or is about to press something. */
  onUse?(): void;
  children(item: Item): JSX.Element;
}

/** A scrolling list that draws only the items in view. They may differ in height. */
export function VirtualList<Item extends { id: number }>(props: Props<Item>): JSX.Element {
  const { items, keepsToEnd, onUse, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0);
  const options = {
    count: items.length,
    getItemKey: useCallback((index: number) => items[index]?.id ?? -1, [items]),
    getScrollElement: () => scroller.current,
    estimateSize: () => ESTIMATED_ROW_HEIGHT,
    overscan: 6,
    observeElementRect,
    observeElementOffset,
    scrollToFn: elementScroll,
    onChange: redraw,
  };
  const [virtualizer] = useState(() => new Virtualizer<HTMLDivElement, HTMLLIElement>(options));
  virtualizer.setOptions(options);
  // The library has no adapter for Preact. These two calls are what its adapters make.
  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer._willUpdate());

  const height = virtualizer.getTotalSize();
  useLayoutEffect(() => {
    if (keepsToEnd) scroller.current?.scrollTo({ top: height });
  }, [keepsToEnd, height, virtualizer.scrollRect?.height]);
  const onScroll = ({
    currentTarget: { scrollTop, clientHeight, scrollHeight },
  }: {
    currentTarget: HTMLElement;
  }) => {
    if (scrollTop + clientHeight < scrollHeight - END_SLACK) onUse?.();
  };

  return (
    <div class="scroller" ref={scroller} onScroll={onScroll} onPointerDown={onUse} onFocusIn={onUse}>
      <ul style={{ height: `${height}px` }}>
        {virtualizer.getVirtualItems().map(({ key, index, start }) => (
          <li
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            style={{ top: `${start}px` }}
          >
            {children(items[index] as Item)}
          </li>
        ))}
      </ul>
    </div>
  );
}
