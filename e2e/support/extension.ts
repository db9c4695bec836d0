import type { Page, Worker } from "@playwright/test";
import { FORMAT_VERSION } from "../../src/settings/format-version.ts";
import { commentsOf, type Reply } from "../site/index.ts";
import { writeStorage } from "./options.ts";

/** Stores settings as the extension's own pages would. Fields left out take their defaults. */
export function storeSettings(serviceWorker: Worker, value: object): Promise<void> {
  return writeStorage(serviceWorker, { settings: { version: FORMAT_VERSION, value } });
}

/** Stores rules, as block rules unless they say otherwise. Each one's id is its position. */
export function storeRules(serviceWorker: Worker, rules: object[]): Promise<void> {
  const value = rules.map((rule, index) => ({ id: String(index), action: "block", ...rule }));
  return writeStorage(serviceWorker, { rules: { version: FORMAT_VERSION, value } });
}

/** The badge of the first Nicovideo tab. */
export function badgeText(serviceWorker: Worker): Promise<string> {
  return serviceWorker.evaluate(async () => {
    const [tab] = await chrome.tabs.query({ url: "https://*.nicovideo.jp/*" });
    return chrome.action.getBadgeText({ tabId: tab?.id });
  });
}

/** The two figures of the English popup's "1,840 of 2,500 shown". */
export async function popupCounts(popup: Page): Promise<{ shown: number; total: number }> {
  const tally = await popup.getByText(/^[\d,]+ of [\d,]+ shown$/).innerText();
  const [shown = 0, total = 0] = tally.replaceAll(",", "").split(" of ").map(Number.parseFloat);
  return { shown, total };
}

/** The site's reply, less the comments that are missing from what the page received. */
export function lessMissing(sent: Reply, received: Reply): Reply {
  const kept = new Set(commentsOf(received).map(({ id }) => id));
  const threads = sent.data.threads.map((thread) => ({
    ...thread,
    comments: thread.comments.filter(({ id }) => kept.has(id)),
  }));
  return { ...sent, data: { ...sent.data, threads } };
}
