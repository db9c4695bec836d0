import { effect, signal, untracked } from "@preact/signals-core";
import type { Feed } from "../feed.ts";
import { showButton } from "./button.ts";
import { showFrame } from "./frame.ts";

/** Offers the list of hidden and shown comments, which costs nothing while closed. Returns what opens it. */
export function mountPanel(feed: Feed): () => void {
  const isOpen = signal(false);

  effect(() => {
    if (!isOpen.value) return undefined;
    const stopper = new AbortController();
    untracked(() => showFrame(feed, () => (isOpen.value = false), stopper.signal));
    return () => stopper.abort();
  });

  effect(() => {
    if (feed.page.value !== "other") return untracked(() => showButton(isOpen));
    isOpen.value = false;
    return undefined;
  });

  return () => (isOpen.value = true);
}
