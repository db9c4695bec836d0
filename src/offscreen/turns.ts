import pLimit from "p-limit";

const queue = pLimit(1);
const { port1, port2 } = new MessageChannel();

/** A real task, so that messages are heard. Nested timers would add 4 ms to every batch. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** Runs one short piece of work after everyone else's, so that no tab starves another. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return queue(async () => {
    await nextTask();
    return work();
  });
}

/** Makes each step of a generator take its turn. */
export async function* inTurns<Step>(steps: AsyncGenerator<Step>): AsyncGenerator<Step> {
  for (;;) {
    const { done, value } = await inTurn(() => steps.next());
    if (done) return;
    yield value;
  }
}
