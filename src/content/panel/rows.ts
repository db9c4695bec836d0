import { KINDS, type Kind } from "../../core/categories.ts";
import type { Comment } from "../../core/comment.ts";
import { isPossibleSpoiler, type Row } from "../../core/row.ts";
import { flaggedSorts, type Scores } from "../../core/scores.ts";
import { THRESHOLDS } from "../../inference/config.ts";
import type { Grade, ListRow } from "../../messages/panel.ts";

/** Copying this many rows to the frame takes a few milliseconds of the page's time. */
const SLICE = 1000;

const LIKELY_FROM = 0.25;
const CLEARLY_FROM = 0.6;

/** The scores are calibrated, so a grade means the same for every kind, whatever its threshold. */
function gradeOf(reason: ListRow["reason"], scores: Scores): Grade | undefined {
  if (!KINDS.includes(reason as Kind)) return undefined;
  const score = scores.kinds[reason as Kind];
  if (score >= CLEARLY_FROM) return "clearly";
  return score >= LIKELY_FROM ? "likely" : "possibly";
}

function toListRow(id: number, { comment, words, verdict, reading }: Row): ListRow {
  const { scores } = reading;
  const { vposMs, text, userId } = comment;
  const reason = verdict.reason === "kept" ? (scores?.topic ?? "other") : verdict.reason;
  return {
    id,
    vposMs,
    text,
    words,
    userId,
    hidden: verdict.hidden,
    reason,
    ruleId: verdict.ruleId,
    grade: scores && gradeOf(reason, scores),
    sorts: scores ? flaggedSorts(scores, THRESHOLDS.normal) : [],
    maySpoil: isPossibleSpoiler({ verdict, reading }),
  };
}

/** The other fields are the comment's own, and never change. */
const JUDGED_FIELDS = ["hidden", "reason", "ruleId", "grade", "maySpoil"] as const;

function isSame(a: ListRow, b: ListRow): boolean {
  return JUDGED_FIELDS.every((field) => a[field] === b[field]) && a.sorts.join() === b.sorts.join();
}

/** Remembers the rows that the list holds, so that a live chat or a new rule sends only what changed. */
export class RowTracker {
  /** The rows that were gone at the last `changedRows`. */
  removedIds: number[] = [];
  #sent = new Map<Comment, ListRow>();
  #nextId = 0;

  /** Yields the new and changed rows, in lots that take little time to make. Read them to the end. */
  *changedRows(rows: readonly Row[]): Generator<ListRow[]> {
    const stale = this.#sent;
    this.#sent = new Map();
    for (let start = 0; start < rows.length; start += SLICE) {
      yield rows.slice(start, start + SLICE).flatMap((row) => {
        const old = stale.get(row.comment);
        const listRow = toListRow(old?.id ?? this.#nextId++, row);
        stale.delete(row.comment);
        this.#sent.set(row.comment, listRow);
        return old && isSame(old, listRow) ? [] : listRow;
      });
    }
    this.removedIds = [...stale.values()].map(({ id }) => id);
  }
}
