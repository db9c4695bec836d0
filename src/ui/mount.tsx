// Makes components follow the signals that they read.
import "@preact/signals";
import { type JSX, render } from "preact";
import { language } from "./language.ts";
import { ignoreRepeatedPresses } from "./repeated-presses.ts";
import "./theme.css";

/** Starts one of the extension's pages. */
export function mount(title: string, screen: JSX.Element): void {
  document.documentElement.lang = language;
  document.title = title;
  ignoreRepeatedPresses();
  render(screen, document.body);
}
