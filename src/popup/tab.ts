import { signal } from "@preact/signals-core";
import { useEffect } from "preact/hooks";
import browser from "webextension-polyfill";
import { connect, notify, type Remote } from "../messages/rpc.ts";
import { runtimeChannel } from "../messages/runtime-channel.ts";
import {
  type DetailName,
  type Details,
  type PopupApi,
  type TabApi,
  type TabView,
  VIEW_PORT,
} from "../messages/view.ts";
import { findTab } from "../ui/find-tab.ts";

/** "stale": a Nicovideo tab without our content script, as after installing or updating. */
export type TabState = TabView | "connecting" | "elsewhere" | "stale";

const RECONNECT_MS = 500;

export const tabState = signal<TabState>("connecting");
let content: Remote<TabApi> | undefined;
let wanted: DetailName | undefined;

export async function followTab(): Promise<void> {
  const tab = await findTab();
  if (tab?.id === undefined) {
    tabState.value = "elsewhere";
    setTimeout(followTab, RECONNECT_MS);
    return;
  }
  let hasAnswered = false;
  const channel = runtimeChannel(browser.tabs.connect(tab.id, { name: VIEW_PORT }));
  const api: PopupApi = {
    showView(view) {
      hasAnswered = true;
      tabState.value = view;
    },
  };
  content = connect(channel, api);
  want(wanted);
  channel.closed.addEventListener("abort", () => {
    tabState.value = hasAnswered || tab.status === "loading" ? "connecting" : "stale";
    setTimeout(followTab, RECONNECT_MS);
  });
}

function want(name: DetailName | undefined): void {
  wanted = name;
  if (content) notify(content.wantDetail(name));
}

/** Asks the tab for one detail while a component is on display. Undefined until it arrives. */
export function useDetail<Name extends DetailName>(name: Name): Details[Name] | undefined {
  useEffect(() => {
    want(name);
    return () => (wanted === name ? want(undefined) : undefined);
  }, [name]);
  return typeof tabState.value === "object" ? tabState.value[name] : undefined;
}

export async function openList(): Promise<void> {
  if (content) notify(content.openList());
  // The popup would cover the list.
  if (!(await browser.tabs.getCurrent())) window.close();
}
