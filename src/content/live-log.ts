import type { Comment } from "../core/comment.ts";
import { type Counts, count } from "../core/counts.ts";
import type { Extras } from "../core/extras.ts";
import type { KindThresholds, Scores } from "../core/scores.ts";
import type { Verdict } from "../core/verdict.ts";
import { LISTED_LIVE_COMMENTS } from "../messages/view.ts";
import type { Judged } from "./feed.ts";

export interface LogEntry {
  /** The site's id for the message, or empty. */
  id: string;
  comment: Comment;
  scores?: Scores;
  extras?: Extras;
  verdict: Verdict;
  /** Stands for the settings and rules under which the verdict was given. */
  basis?: object;
}

function toJudged(entries: readonly LogEntry[]): Judged {
  const scores = new Map<string, Scores>();
  const extras = new Map<string, Extras>();
  for (const entry of entries) {
    if (entry.scores) scores.set(entry.comment.text, entry.scores);
    if (entry.extras) extras.set(entry.comment.text, entry.extras);
  }
  return {
    comments: entries.map(({ comment }) => comment),
    verdicts: entries.map(({ verdict }) => verdict),
    scores,
    extras,
  };
}

/** A broadcast's latest comments with their verdicts, and the counts of all those before. */
export class LiveLog {
  readonly #entries: LogEntry[] = [];
  readonly #byId = new Map<string, LogEntry>();
  #earlier: Counts | undefined;

  find(id: string): LogEntry | undefined {
    return this.#byId.get(id);
  }

  withoutExtras(): LogEntry[] {
    return this.#entries.filter(({ extras }) => !extras);
  }

  /** Adding an entry again changes nothing. */
  add(entry: LogEntry): void {
    if (this.find(entry.id) === entry) return;
    this.#entries.push(entry);
    if (entry.id !== "") this.#byId.set(entry.id, entry);
  }

  /** Reduces the oldest entries to counts, their kinds as `thresholds` flag them, and gives what is left. */
  snapshot(thresholds: KindThresholds): Judged {
    const old = this.#entries.splice(0, Math.max(0, this.#entries.length - LISTED_LIVE_COMMENTS));
    for (const { id } of old) this.#byId.delete(id);
    const { comments, verdicts, scores } = toJudged(old);
    this.#earlier = count(comments, verdicts, scores, thresholds, this.#earlier);
    return { ...toJudged(this.#entries), earlier: this.#earlier };
  }
}
