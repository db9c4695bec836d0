// Makes components follow the signals that they read.
import "@preact/signals";
import { type JSX, render } from "preact";
import { language } from "./language.ts";
import "./theme.css";

/** A click can move or replace what it hit, so a double click's second half would land on something else. */
function ignoreRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Starts one of the extension's pages. */
export function mount(title: string, screen: JSX.Element): void {
  document.documentElement.lang = language;
  document.title = title;
  addEventListener("click", ignoreRepeatedClick, { capture: true });
  render(screen, document.body);
}
