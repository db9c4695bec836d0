import browser from "webextension-polyfill";
import { PANEL_PAGE } from "../../messages/panel.ts";
import { LIST_TITLE } from "../../ui/labels.ts";
import type { Feed } from "../feed.ts";
import { linkPanel } from "./link.ts";

/** It stops short of the bottom, where the player's controls are in fullscreen. */
const SHEET = `position:fixed;inset:48px 12px auto auto;margin:0;padding:0;border:0;border-radius:12px;
  width:min(368px,100vw - 24px);height:min(760px,100vh - 128px);box-shadow:0 4px 24px rgb(0 0 0 / 45%)`;

/** Shows the list over the page until `stopSignal` fires. */
export function showFrame(feed: Feed, onClose: () => void, stopSignal: AbortSignal): void {
  // As a popover it lies above whatever the site stacks, with no need to know how.
  const frame = document.createElement("iframe");
  frame.style.cssText = SHEET;
  Object.assign(frame, { src: browser.runtime.getURL(PANEL_PAGE), title: LIST_TITLE, popover: "manual" });
  const host = document.createElement("komefurui-list");
  // The site's fullscreen hides all but the player. Inside the player, the list would go with each video.
  host.style.cssText = "display:contents!important";
  // The page can neither reach a frame in a closed root nor count it among its own.
  host.attachShadow({ mode: "closed" }).append(frame);

  let link = new AbortController();
  frame.addEventListener("load", () => {
    link.abort();
    link = new AbortController();
    linkPanel(frame, feed, onClose, link.signal).catch(onClose);
    frame.focus();
  });

  // In fullscreen, everything outside the fullscreen element is inert.
  const place = () => {
    const parent = document.fullscreenElement ?? document.body;
    // Unlike `append`, a move does not reload the frame.
    if (host.isConnected) parent.moveBefore(host, null);
    else parent.append(host);
    frame.togglePopover(false);
    frame.togglePopover(true);
  };
  place();
  document.addEventListener("fullscreenchange", place, { signal: stopSignal });
  stopSignal.addEventListener("abort", () => {
    link.abort();
    host.remove();
  });
}
