import pLimit from "p-limit";
import { pacer } from "../core/next-task.ts";

const queue = pLimit(1);
const pauseIfDue = pacer();

/** Runs one short piece of work after everyone else's, so that no tab starves another. */
export function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  return queue(async () => {
    await pauseIfDue();
    return work();
  });
}
