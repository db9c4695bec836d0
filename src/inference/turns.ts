import pLimit from "p-limit";
import { nextTask } from "../core/next-task.ts";

const queue = pLimit(1);

/** Runs one short piece of work after everyone else's, so that no tab starves another. */
export function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  return queue(async () => {
    await nextTask();
    return work();
  });
}
