/**
 * Lets other tasks run. A timer would do, but nested ones wait 4 ms, and those of a background tab a second.
 * The message goes there and back, since a single one would get ahead of the timers that have just come due.
 */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => port1.postMessage(null);
    port2.onmessage = () => resolve(port2.close());
    port2.postMessage(null);
  });
}

/** Half a frame. */
const PAUSE_EVERY_MS = 8;

/** For work of many short steps: await the result between them, and other tasks run every few milliseconds. */
export function pacer(): () => Promise<void> {
  let pausedAt = performance.now();
  return async () => {
    if (performance.now() - pausedAt < PAUSE_EVERY_MS) return;
    await nextTask();
    pausedAt = performance.now();
  };
}

/** Runs work that yields between its steps, and lets other tasks run meanwhile if it takes long. */
export async function runWithPauses<Result>(steps: Generator<void, Result>): Promise<Result> {
  const pauseIfDue = pacer();
  let step = steps.next();
  for (; !step.done; step = steps.next()) await pauseIfDue();
  return step.value;
}

/** Items between two looks at the clock. */
const STEP = 500;

/** `items.map(change)`, which lets other tasks run meanwhile if it takes long. */
export async function mapWithPauses<Item, Result>(
  items: readonly Item[],
  change: (item: Item) => Result,
): Promise<Result[]> {
  const pauseIfDue = pacer();
  const results: Result[] = [];
  for (const item of items) if (results.push(change(item)) % STEP === 0) await pauseIfDue();
  return results;
}
