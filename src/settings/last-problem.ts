// For the diagnostics report. Session storage is in memory, and is gone when the browser closes.
import * as v from "valibot";
import browser from "webextension-polyfill";

const LastProblem = v.object({ cause: v.string(), at: v.string() });
export type LastProblem = v.InferOutput<typeof LastProblem>;

export function noteProblem(cause: string): Promise<void> {
  return browser.storage.session.set({ lastProblem: { cause, at: new Date().toISOString() } });
}

export async function readLastProblem(): Promise<LastProblem | undefined> {
  const { lastProblem } = await browser.storage.session.get("lastProblem");
  return v.is(LastProblem, lastProblem) ? lastProblem : undefined;
}
