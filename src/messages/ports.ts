import type browser from "webextension-polyfill";

/** Like `onDisconnect`, but also for the back/forward cache, which closes a page's ports without telling it. */
export function onPortEnd(port: browser.Runtime.Port, onEnd: () => void): void {
  const end = () => {
    removeEventListener("pagehide", end);
    port.onDisconnect.removeListener(end);
    port.disconnect();
    onEnd();
  };
  port.onDisconnect.addListener(end);
  addEventListener("pagehide", end);
}
