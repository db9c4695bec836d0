import browser from "webextension-polyfill";
import { connect } from "../messages/rpc.ts";
import { runtimeChannel } from "../messages/runtime-channel.ts";
import { CHECK_PORT, type CheckApi, type TabCheck } from "../messages/tab-check.ts";
import { findTab } from "../ui/find-tab.ts";

/** "noAnswer": the tab has no content script, as after installing or updating. */
export type CheckedTab = TabCheck | "noTab" | "noAnswer";

export async function checkTab(): Promise<CheckedTab> {
  const tab = await findTab();
  if (tab?.id === undefined) return "noTab";
  const port = browser.tabs.connect(tab.id, { name: CHECK_PORT });
  try {
    return await connect<CheckApi>(runtimeChannel(port)).check();
  } catch {
    return "noAnswer";
  } finally {
    port.disconnect();
  }
}
