// The service worker holds no state and carries no comments, so the browser may stop it at any time.
import * as v from "valibot";
import browser from "webextension-polyfill";
import { BackgroundRequest, type RuleSwap } from "../messages/background.ts";
import { noteProblem } from "../settings/last-problem.ts";
import { removeRules } from "../settings/rule-edits.ts";
import { updateStored } from "../settings/store.ts";
import { markOpenTabs, showBadge } from "./badge.ts";
import { ensureEnginePage } from "./engine-page.ts";

function disableRule(ruleId: string): Promise<void> {
  return updateStored("rules", (rules) =>
    rules.map((rule) => (rule.id === ruleId ? { ...rule, disabled: "tooSlow" } : rule)),
  );
}

function swapRules({ add, remove }: RuleSwap): Promise<void> {
  return updateStored("rules", (rules) => [...removeRules(rules, [...add, ...remove]), ...add]);
}

function handle(
  request: BackgroundRequest,
  sender: browser.Runtime.MessageSender,
): Promise<void> | undefined {
  const isOwnPage = sender.url?.startsWith(browser.runtime.getURL(""));
  switch (request.type) {
    case "ensureEngine":
      return ensureEnginePage();
    case "badge":
      return sender.tab?.id === undefined ? undefined : showBadge(sender.tab.id, request);
    case "problem":
      return noteProblem(request.cause);
    case "ruleRanAway":
      return isOwnPage ? disableRule(request.ruleId) : undefined;
    case "swapRules":
      return isOwnPage ? swapRules(request) : undefined;
  }
}

browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) =>
  v.is(BackgroundRequest, message) ? handle(message, sender) : undefined,
);

browser.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install" || reason === "update") void markOpenTabs();
  if (reason === "install") void browser.tabs.create({ url: "/src/welcome/index.html" });
});

browser.commands.onCommand.addListener((command) => {
  if (command === "toggle-filter")
    void updateStored("settings", (old) => ({ ...old, enabled: !old.enabled }));
});
