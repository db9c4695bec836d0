// The service worker holds no state and carries no comments, so the browser may stop it at any time.
import browser from "webextension-polyfill";
import type { BackgroundApi, BackgroundForTabs } from "../messages/background.ts";
import { connect } from "../messages/rpc.ts";
import { readStored } from "../settings/formats.ts";
import { noteProblem } from "../settings/last-problem.ts";
import { removeRules } from "../settings/rule-edits.ts";
import { withListed } from "../settings/series.ts";
import { updateStored } from "../settings/store.ts";
import { markOpenTabs, showBadge } from "./badge.ts";
import { ensureEnginePage } from "./engine-page.ts";

const FOR_OWN_PAGES: Omit<BackgroundApi, keyof BackgroundForTabs> = {
  async readEngineSetup() {
    const stored = await browser.storage.local.get(["settings", "rules"]);
    const { enabled, backend, lightMode } = readStored("settings", stored.settings);
    return { enabled, backend, lightMode, rules: JSON.stringify(readStored("rules", stored.rules)) };
  },
  disableSlowRule: (ruleId) =>
    updateStored("rules", (rules) =>
      rules.map((rule) => (rule.id === ruleId ? { ...rule, disabled: "tooSlow" } : rule)),
    ),
  swapRules: ({ add, remove }) =>
    updateStored("rules", (rules) => [...removeRules(rules, [...add, ...remove]), ...add]),
  setListed: (listings, isListed) =>
    updateStored("settings", (settings) =>
      listings.reduce((old, { video, name, item }) => withListed(old, video, name, item, isListed), settings),
    ),
};

function apiFor({ tab, url }: browser.Runtime.MessageSender): BackgroundForTabs {
  return {
    ensureEngine: ensureEnginePage,
    showBadge: async (badge) => (tab?.id === undefined ? undefined : showBadge(tab.id, badge)),
    noteProblem,
    ...(url?.startsWith(browser.runtime.getURL("")) && FOR_OWN_PAGES),
  };
}

// Each message is a channel of its own, which carries one call and its answer.
browser.runtime.onMessage.addListener(
  (message: unknown, sender: browser.Runtime.MessageSender) =>
    new Promise((send) => {
      const closed = new AbortController().signal;
      connect({ send, listen: (receive) => receive(message), closed }, apiFor(sender));
    }),
);

browser.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install" || reason === "update") void markOpenTabs();
  if (reason === "install") void browser.tabs.create({ url: "/src/welcome/index.html" });
});

browser.commands.onCommand.addListener((command) => {
  if (command === "toggle-filter")
    void updateStored("settings", (old) => ({ ...old, enabled: !old.enabled }));
});
