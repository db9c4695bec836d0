import browser from "webextension-polyfill";
import type { Kind, Sort } from "../core/categories.ts";
import type { Video } from "../core/comment.ts";
import type { Verdict } from "../core/verdict.ts";

/** Between a tab's content script and the comment list in its frame, over a MessagePort. */
export const PANEL_PAGE = "src/panel/index.html";

/** How sure the model is of a kind. */
export type Grade = "possibly" | "likely" | "clearly";

export interface ListRow {
  id: number;
  vposMs: number;
  text: string;
  /** What the model was given for the text. */
  words: string;
  userId: string;
  hidden: boolean;
  /** For a comment that nothing hid, its topic. */
  reason: Verdict["reason"];
  ruleId?: string;
  /** Only where the reason is a kind. */
  grade?: Grade;
  sorts: Sort[];
  maySpoil: boolean;
}

/** What the rows were posted on. */
export interface Playing {
  /** Undefined where the site did not say. */
  video: Video | undefined;
  isLive: boolean;
}

export interface PanelApi {
  /** Adds rows, or replaces those with the same ids. Nothing shows until `commit`. */
  putRows(rows: ListRow[]): void;
  /** `playing` is undefined until the tab has comments. */
  commit(removedIds: number[], playing: Playing | undefined): void;
  setPlayhead(ms: number): void;
}

export interface PanelHost {
  close(): void;
  /** Those of a row's `words` that made it of a kind, strongest first. */
  decidingWords(words: string, kind: Kind): Promise<string[]>;
}

/*
 * The page can embed the list's address too, and post to it. What it cannot do is write to the
 * extension's storage, so the list serves only a port that comes with a ticket left there.
 */
const TICKET_PREFIX = "panelTicket:";

export async function issueTicket(): Promise<string> {
  const ticket = crypto.randomUUID();
  await browser.storage.local.set({ [TICKET_PREFIX + ticket]: true });
  return ticket;
}

/** Resolves with whether the ticket was good. It is good once. */
export async function redeemTicket(ticket: string): Promise<boolean> {
  const key = TICKET_PREFIX + ticket;
  const isIssued = key in (await browser.storage.local.get(key));
  if (isIssued) await browser.storage.local.remove(key);
  return isIssued;
}
