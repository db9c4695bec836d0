import { type Counts, count } from "../core/counts.ts";
import type { Row } from "../core/row.ts";
import type { CategoryThresholds } from "../core/scores.ts";
import { LISTED_LIVE_COMMENTS } from "../messages/view.ts";
import type { SiteComment } from "../niconico/comment.ts";
import type { Judged } from "./feed.ts";

export interface LogEntry {
  /** The site's id for the message, or empty. */
  id: string;
  row: Row<SiteComment>;
  /** Stands for the settings and rules under which the verdict was given. */
  judgedUnder?: object;
}

/** A broadcast's latest comments with their verdicts, and the counts of all those before. */
export class LiveLog {
  readonly entries: LogEntry[] = [];
  readonly #byId = new Map<string, LogEntry>();
  #earlier: Counts | undefined;

  find(id: string): LogEntry | undefined {
    return this.#byId.get(id);
  }

  /** A message that was sent again replaces its earlier entry. Returns the entry that the log now holds. */
  put(entry: LogEntry): LogEntry {
    const known = this.find(entry.id);
    if (known?.row.comment.text === entry.row.comment.text) return Object.assign(known, entry);
    this.entries.push(entry);
    if (entry.id !== "") this.#byId.set(entry.id, entry);
    return entry;
  }

  /** Reduces the oldest entries to counts, their kinds as `thresholds` flag them, and gives what is left. */
  snapshot(thresholds: CategoryThresholds): Judged {
    const old = this.entries.splice(0, Math.max(0, this.entries.length - LISTED_LIVE_COMMENTS));
    for (const { id } of old) this.#byId.delete(id);
    const rowsOf = (entries: LogEntry[]) => entries.map(({ row }) => row);
    this.#earlier = count(rowsOf(old), thresholds, this.#earlier);
    return { rows: rowsOf(this.entries), earlier: this.#earlier };
  }
}
