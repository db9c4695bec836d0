import { expect, test } from "vitest";
import { count } from "../core/counts.ts";
import { makeComment, makeScores, TEST_THRESHOLDS } from "../core/testing.ts";
import { hide, show } from "../core/verdict.ts";
import { LISTED_LIVE_COMMENTS } from "../messages/view.ts";
import { LiveLog } from "./live-log.ts";

test("the log keeps the latest comments, and the counts of them all", () => {
  const thresholds = TEST_THRESHOLDS.normal;
  const log = new LiveLog();
  const added = [];
  for (let i = 0; i < 12_000; i++) {
    const isAbuse = i % 4 === 0;
    const scores = makeScores(isAbuse ? { abuse: 1 } : { games: 1 });
    added.push(makeComment());
    log.add({ comment: added[i], reading: { scores }, verdict: isAbuse ? hide("abuse") : show("kept") });
    if (i % 1700 === 0) log.snapshot(thresholds);
  }
  const { rows, earlier } = log.snapshot(thresholds);
  expect(rows).toHaveLength(LISTED_LIVE_COMMENTS);
  expect(rows.at(-1).comment).toBe(added.at(-1));
  expect(count(rows, thresholds, earlier)).toEqual({
    total: 12_000,
    sorts: {},
    shown: 9000,
    hiddenBy: { abuse: 3000 },
    topics: { games: 9000, other: 3000 },
    kinds: { abuse: 3000 },
    shownTopics: { games: 9000 },
  });
});
