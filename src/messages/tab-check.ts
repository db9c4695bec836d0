import type { WatchShape } from "../niconico/watch-shape.ts";
import type { Problem, TabView } from "./view.ts";

/** Between the diagnostics page and a tab's content script. */
export const CHECK_PORT = "check";

/** Goes into public bug reports, so it holds only numbers and words of our own. */
export interface TabCheck {
  page: TabView["page"] | "shorts";
  /** How many messages of each type the hook has sent since the page loaded. */
  hookSaw: Record<string, number>;
  /** The shape of the latest. Absent on a broadcast. */
  watchData?: WatchShape | "none";
  /** How many of each of the site's elements the page has now. */
  selectors: Record<string, number>;
  /** How many comments of what is playing are listed. */
  comments: number;
  problem: Problem["cause"] | null;
}

export interface CheckApi {
  check(): TabCheck;
}
