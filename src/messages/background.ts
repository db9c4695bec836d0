import * as v from "valibot";
import browser from "webextension-polyfill";

export const BackgroundRequest = v.variant("type", [
  /** Resolves once the engine can be connected to. */
  v.object({ type: v.literal("ensureEngine") }),
  v.object({ type: v.literal("badge"), hidden: v.number(), state: v.picklist(["on", "off", "failed"]) }),
  v.object({ type: v.literal("ruleRanAway"), ruleId: v.string() }),
]);
export type BackgroundRequest = v.InferOutput<typeof BackgroundRequest>;

export async function tellBackground(request: BackgroundRequest): Promise<void> {
  await browser.runtime.sendMessage(request);
}
