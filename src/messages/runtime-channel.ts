import browser from "webextension-polyfill";
import type { Channel } from "./rpc.ts";

/** A channel over one of the extension's ports. These carry JSON only. */
export function runtimeChannel(port: browser.Runtime.Port): Channel {
  const closer = new AbortController();
  const close = () => {
    // Reading the error marks it as handled.
    void browser.runtime.lastError;
    port.disconnect();
    closer.abort("the connection was closed");
  };
  port.onDisconnect.addListener(close);
  // The back/forward cache closes a page's ports without telling it.
  addEventListener("pagehide", close, { signal: closer.signal });
  return {
    send: (message) => port.postMessage(message),
    listen: (receive) => port.onMessage.addListener((message) => receive(message)),
    closed: closer.signal,
  };
}
