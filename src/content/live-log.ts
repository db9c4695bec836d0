import { type Counts, count } from "../core/counts.ts";
import type { Row } from "../core/row.ts";
import type { CategoryThresholds } from "../core/scores.ts";
import { LISTED_LIVE_COMMENTS } from "../messages/view.ts";
import type { SiteComment } from "../niconico/comment.ts";
import type { Judged } from "./feed.ts";

export interface LogEntry {
  row: Row<SiteComment>;
}

/** A broadcast's latest comments with their verdicts, and the counts of all those before. */
export class LiveLog {
  readonly entries: LogEntry[] = [];
  #earlier: Counts | undefined;

  add(row: Row<SiteComment>): LogEntry {
    const entry = { row };
    this.entries.push(entry);
    return entry;
  }

  /** Reduces the oldest entries to counts, their kinds as `thresholds` flag them, and gives what is left. */
  snapshot(thresholds: CategoryThresholds): Judged {
    const old = this.entries.splice(0, Math.max(0, this.entries.length - LISTED_LIVE_COMMENTS));
    const rowsOf = (entries: LogEntry[]) => entries.map(({ row }) => row);
    this.#earlier = count(rowsOf(old), thresholds, this.#earlier);
    return { rows: rowsOf(this.entries), earlier: this.#earlier };
  }
}
