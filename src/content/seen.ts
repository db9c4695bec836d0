import type { TabCheck } from "../messages/tab-check.ts";

/** What has reached this page's content script, for the tab check. */
export const seen: Pick<TabCheck, "hookSaw" | "watchData"> = { hookSaw: {}, watchData: "none" };
