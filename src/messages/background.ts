import browser from "webextension-polyfill";
import type { Sort } from "../core/categories.ts";
import { messageOf } from "../core/errors.ts";
import type { Rule } from "../rules/rule.ts";
import type { Place } from "../settings/series.ts";
import type { EngineSetup } from "./engine.ts";
import { connect, type Remote } from "./rpc.ts";

export interface Badge {
  hidden: number;
  state: "on" | "off" | "failed";
}

/** An edit that is undone by exchanging its two lists. */
export interface RuleSwap {
  add: Rule[];
  remove: Rule[];
}

export type ListedItem = { name: "hiddenSorts"; item: Sort } | { name: "harmlessWords"; item: string };

/** An item on the list of a video's series, or without a video on the list for everywhere. */
export type Listing = ListedItem & { video: Place | undefined };

/** What content scripts may ask of the background. */
export interface BackgroundForTabs {
  /** Resolves once the engine can be connected to. */
  ensureEngine(): Promise<void>;
  showBadge(badge: Badge): Promise<void>;
  noteProblem(cause: string): Promise<void>;
}

/** What the extension's own pages may ask besides. */
export interface BackgroundApi extends BackgroundForTabs {
  /** The engine cannot read storage, so the background does that for it. */
  readEngineSetup(): Promise<EngineSetup>;
  disableSlowRule(ruleId: string): Promise<void>;
  swapRules(swap: RuleSwap): Promise<void>;
  setListed(listings: Listing[], isListed: boolean): Promise<void>;
}

/** Good for one call. A port would not do: the browser may stop the service worker without closing it. */
export function background(): Remote<BackgroundApi> {
  const closer = new AbortController();
  const listeners: ((message: unknown) => void)[] = [];
  const send = async (message: unknown) => {
    const answer = await browser.runtime.sendMessage(message);
    if (!answer) throw new Error("the background did not answer");
    for (const receive of listeners) receive(answer);
  };
  return connect({
    send: (message) => send(message).catch((error) => closer.abort(messageOf(error))),
    listen: (receive) => listeners.push(receive),
    closed: closer.signal,
  });
}
