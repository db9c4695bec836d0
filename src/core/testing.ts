// Builders for tests of anything that takes comments or scores.
import type { Kind, Topic } from "./categories.ts";
import type { Comment } from "./comment.ts";
import { COLUMNS, type KindThresholds, readScores, type Scores, type Thresholds } from "./scores.ts";

let serial = 0;

export function makeComment(fields: Partial<Comment> = {}): Comment {
  serial++;
  return {
    thread: "1",
    fork: "main",
    no: serial,
    vposMs: 0,
    text: `text ${serial}`,
    commands: [],
    userId: `user ${serial}`,
    ngScore: 0,
    nicoru: 0,
    isMine: false,
    ...fields,
  };
}

/** Whatever the topics leave goes to abstention. */
export function makeScores(values: Partial<Record<Topic | Kind | "toxic", number>> = {}): Scores {
  const row = COLUMNS.map((column) => (column === "abstain" ? 0 : (values[column] ?? 0)));
  const abstainColumn = COLUMNS.indexOf("abstain");
  row[abstainColumn] = 1 - row.slice(0, abstainColumn).reduce((sum, value) => sum + value);
  return readScores(row);
}

function all(value: number): KindThresholds {
  return {
    abuse: value,
    rude: value,
    sexual: value,
    feud: value,
    spoiler: value,
    opinion: value,
    chatter: value,
  };
}

export const TEST_THRESHOLDS: Thresholds = { lenient: all(0.7), normal: all(0.5), strict: all(0.3) };
