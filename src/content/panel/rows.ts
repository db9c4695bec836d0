import { KINDS, type Kind } from "../../core/categories.ts";
import type { Comment } from "../../core/comment.ts";
import type { Row } from "../../core/row.ts";
import type { Scores } from "../../core/scores.ts";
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

function toListRow(
  id: number,
  { comment: { vposMs, text, userId }, verdict, reading: { scores } }: Row,
): ListRow {
  const reason = verdict.reason === "kept" ? (scores?.topic ?? "other") : verdict.reason;
  const { hidden, ruleId } = verdict;
  return { id, vposMs, text, userId, hidden, reason, ruleId, grade: scores && gradeOf(reason, scores) };
}

function isSame(a: ListRow, b: ListRow): boolean {
  return a.hidden === b.hidden && a.reason === b.reason && a.ruleId === b.ruleId && a.grade === b.grade;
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
