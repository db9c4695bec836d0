// Builders for tests of anything that takes comments or scores.

import { type SiteComment, siteComment } from "../niconico/comment.ts";
import { KINDS, SORTS } from "./categories.ts";
import type { Extras } from "./extras.ts";
import type { Evidence, Matches } from "./row.ts";
import { type CategoryThresholds, COLUMNS, Scores, type Thresholds } from "./scores.ts";
import { findUnits } from "./units.ts";

let serial = 0;

export function makeComment(fields: Partial<Parameters<typeof siteComment>[0]> = {}): SiteComment {
  serial++;
  return siteComment({
    thread: "1",
    no: serial,
    text: `text ${serial}`,
    userId: `user ${serial}`,
    ...fields,
  });
}

/** Whatever the topics leave goes to abstention. */
export function makeScores(values: Partial<Record<(typeof COLUMNS)[number], number>> = {}): Scores {
  const row = COLUMNS.map((column) => (column === "abstain" ? 0 : (values[column] ?? 0)));
  const abstainColumn = COLUMNS.indexOf("abstain");
  row[abstainColumn] = 1 - row.slice(0, abstainColumn).reduce((sum, value) => sum + value);
  return new Scores(Float64Array.from(row));
}

function all(value: number): CategoryThresholds {
  return Object.fromEntries([...KINDS, ...SORTS].map((name) => [name, value])) as CategoryThresholds;
}

export const TEST_THRESHOLDS: Thresholds = { lenient: all(0.7), normal: all(0.5), strict: all(0.3) };

interface Findings {
  /** By text, or by what stacked letters spell. */
  scores?: ReadonlyMap<string, Scores>;
  extras?: ReadonlyMap<string, Extras>;
  /** By the comment's index. */
  matches?: Record<number, Matches>;
  before?: readonly SiteComment[];
}

/** What the judge would hand to `decide`, had the engine said these things. */
export function makeEvidence(
  comments: readonly SiteComment[],
  findings: Findings = {},
): Evidence<SiteComment>[] {
  const units = findUnits([...(findings.before ?? []), ...comments]);
  return comments.map((comment, index) => {
    const { unit, spelt: words = comment.text } = units.get(comment) ?? {};
    const reading = { scores: findings.scores?.get(words), extras: findings.extras?.get(comment.text) };
    return { comment, words, unit, reading, matches: findings.matches?.[index] ?? {} };
  });
}

export const TEST_CONDITIONS = {
  thresholds: TEST_THRESHOLDS,
  levelThresholds: { beginner: 0.7, intermediate: 0.5, advanced: 0.3 },
};
