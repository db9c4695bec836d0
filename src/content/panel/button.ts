import { effect, type Signal } from "@preact/signals-core";
import { findCommentButton, shieldFromPlayer } from "../../niconico/player.ts";
import { LIST_TITLE } from "../../ui/labels.ts";

/** The site rebuilds its controls when it likes. Looking now and then costs less than watching the page. */
const PLACE_EVERY_MS = 500;
const SVG = "http://www.w3.org/2000/svg";

function icon(): SVGElement {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", "M4 6h16M4 12h3m4 0h2m4 0h3M4 18h10");
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.style.cssText = "width:22px;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round";
  svg.append(path);
  return svg;
}

/** Keeps a button that opens the list beside the site's comment switch. Returns a stop function. */
export function showButton(isOpen: Signal<boolean>): () => void {
  const button = document.createElement("button");
  button.style.cssText = "all:unset;outline:revert;display:flex;padding:3px;cursor:pointer";
  Object.assign(button, { title: LIST_TITLE, ariaLabel: LIST_TITLE });
  button.append(icon());
  button.addEventListener("click", ({ isTrusted }) => {
    if (isTrusted) isOpen.value = !isOpen.value;
  });
  shieldFromPlayer(button);

  const host = document.createElement("komefurui-button");
  host.style.cssText = "display:inline-flex;align-self:center";
  host.attachShadow({ mode: "open" }).append(button);
  const place = () => {
    const anchor = findCommentButton();
    if (anchor && anchor.parentNode !== host.parentNode) anchor.after(host);
  };
  place();
  const timer = setInterval(place, PLACE_EVERY_MS);

  const stop = effect(() => {
    const hasClosed = button.ariaExpanded === "true" && !isOpen.value;
    if (hasClosed && document.activeElement === document.body) button.focus({ preventScroll: true });
    button.ariaExpanded = String(isOpen.value);
    button.style.color = isOpen.value ? "#83cda4" : "#ffffff";
  });
  return () => {
    stop();
    clearInterval(timer);
    host.remove();
  };
}
