import * as v from "valibot";
import browser from "webextension-polyfill";
import { RuleSchema } from "../rules/rule.ts";

const RuleSwap = v.object({ add: v.array(RuleSchema), remove: v.array(RuleSchema) });
/** An edit that is undone by exchanging its two lists. */
export type RuleSwap = v.InferOutput<typeof RuleSwap>;

export const BackgroundRequest = v.variant("type", [
  /** Resolves once the engine can be connected to. */
  v.object({ type: v.literal("ensureEngine") }),
  v.object({ type: v.literal("badge"), hidden: v.number(), state: v.picklist(["on", "off", "failed"]) }),
  v.object({ type: v.literal("problem"), cause: v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/i)) }),
  v.object({ type: v.literal("ruleRanAway"), ruleId: v.string() }),
  v.object({ type: v.literal("swapRules"), ...RuleSwap.entries }),
]);
export type BackgroundRequest = v.InferOutput<typeof BackgroundRequest>;

export async function tellBackground(request: BackgroundRequest): Promise<void> {
  await browser.runtime.sendMessage(request);
}
