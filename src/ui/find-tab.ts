import browser from "webextension-polyfill";

/** The Nicovideo tab under the popup. For a page in a tab of its own, the one that was used last. */
export async function findTab(): Promise<browser.Tabs.Tab | undefined> {
  const isOwnPage = (await browser.tabs.getCurrent()) !== undefined;
  const url = browser.runtime.getManifest().host_permissions;
  const tabs = await browser.tabs.query(isOwnPage ? { url } : { url, active: true, currentWindow: true });
  return tabs.sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0))[0];
}
