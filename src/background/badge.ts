import browser from "webextension-polyfill";
import type { Badge } from "../messages/background.ts";
import { formatNumber, localize } from "../ui/language.ts";

const COLOURS = { on: "#2f6b4f", off: "#6b6b66", failed: "#b3261e" };

const TITLES = localize({
  ja: {
    on: (hidden: number) => (hidden > 0 ? `コメふるい：${formatNumber(hidden)}件を非表示中` : "コメふるい"),
    off: () => "コメふるい：オフ",
    failed: () => "コメふるい：フィルターが完了していません（クリックで詳細）",
  },
  en: {
    on: (hidden) => (hidden > 0 ? `Komefurui: ${formatNumber(hidden)} hidden` : "Komefurui"),
    off: () => "Komefurui: off",
    failed: () => "Komefurui: not fully filtered (click for details)",
  },
});

/** A badge has room for four characters. */
function badgeText({ hidden, state }: Badge): string {
  if (state !== "on") return state === "off" ? "OFF" : "!";
  if (hidden === 0) return "";
  return hidden < 10_000 ? String(hidden) : `${Math.floor(hidden / 1000)}k`;
}

export async function showBadge(tabId: number, badge: Badge): Promise<void> {
  await Promise.all([
    browser.action.setBadgeText({ tabId, text: badgeText(badge) }),
    browser.action.setBadgeBackgroundColor({ tabId, color: COLOURS[badge.state] }),
    browser.action.setBadgeTextColor({ tabId, color: "#ffffff" }),
    browser.action.setTitle({ tabId, title: TITLES[badge.state](badge.hidden) }),
  ]);
}

/** Tabs that were open before an install or update have no working content script until they are reloaded. */
export async function markOpenTabs(): Promise<void> {
  const tabs = await browser.tabs.query({
    url: browser.runtime.getManifest().host_permissions,
    status: "complete",
  });
  for (const { id } of tabs) if (id !== undefined) await showBadge(id, { hidden: 0, state: "failed" });
}
