import pLimit from "p-limit";
import { nextTask } from "../messages/next-task.ts";

const queue = pLimit(1);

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
