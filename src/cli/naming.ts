import { getSystemErrorMap } from "node:util";
import { messageOf } from "../core/errors.ts";

/** Runs work on a file, so that any failure reads "FILE: cause". */
export async function naming<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    const [, systemMessage] = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw new Error(`${path}: ${systemMessage ?? messageOf(cause)}`, { cause });
  }
}
