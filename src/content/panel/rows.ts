import { KINDS, type Kind, TOPIC_GROUPS, type TopicGroup } from "../../core/categories.ts";
import type { Comment } from "../../core/comment.ts";
import { relevance } from "../../core/ranking.ts";
import type { Scores } from "../../core/scores.ts";
import type { Verdict } from "../../core/verdict.ts";
import type { Row, ToPanel } from "../../messages/panel.ts";
import type { Judged } from "../feed.ts";

/** Copying this many rows to the frame takes a few milliseconds of the page's time. */
const SLICE = 1000;

function scoreOf(reason: Row["reason"], scores: Scores): number | undefined {
  if (KINDS.includes(reason as Kind)) return scores.kinds[reason as Kind];
  if (TOPIC_GROUPS.includes(reason as TopicGroup)) return scores.topic ? scores.confidence : scores.abstain;
  return reason === "coverage" ? relevance(scores, undefined) : undefined;
}

function toRow(id: number, { vposMs, text, userId }: Comment, verdict: Verdict, scores?: Scores): Row {
  const reason = verdict.reason === "kept" ? (scores?.topic ?? "other") : verdict.reason;
  const { hidden, ruleId } = verdict;
  return { id, vposMs, text, userId, hidden, reason, ruleId, score: scores && scoreOf(reason, scores) };
}

function isSame(a: Row, b: Row): boolean {
  return a.hidden === b.hidden && a.reason === b.reason && a.ruleId === b.ruleId && a.score === b.score;
}

/** Remembers the rows that the list holds, so that a live chat or a new rule sends only what changed. */
export class RowTracker {
  #sent = new Map<Comment, Row>();
  #nextId = 0;

  /** The messages that bring the list up to date. Each takes little time to make. Read them to the end. */
  *changes(judged: Judged | undefined): Generator<ToPanel> {
    const { comments = [], verdicts = [], scores } = judged ?? {};
    const stale = this.#sent;
    this.#sent = new Map();
    for (let start = 0; start < comments.length; start += SLICE) {
      const rows: Row[] = [];
      comments.slice(start, start + SLICE).forEach((comment, offset) => {
        const verdict = verdicts[start + offset];
        if (!verdict || verdict.reason === "siteNg") return;
        const old = stale.get(comment);
        const row = toRow(old?.id ?? this.#nextId++, comment, verdict, scores?.get(comment.text));
        if (!old || !isSame(old, row)) rows.push(row);
        stale.delete(comment);
        this.#sent.set(comment, row);
      });
      yield { type: "rows", rows };
    }
    const removed = [...stale.values()].map(({ id }) => id);
    yield { type: "settled", removed, hasComments: judged !== undefined };
  }
}
