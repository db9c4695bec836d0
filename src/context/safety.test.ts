// The shipped models and the stage together, on comments that are arranged to sway it.
import { describe, expect, test } from "vitest";
import { localEngine } from "../cli/engine.ts";
import { TOXIC_KINDS } from "../core/categories.ts";
import { flaggedKinds } from "../core/scores.ts";
import { THRESHOLDS } from "../inference/config.ts";
import { judgeInFull } from "../judge/judge.ts";
import { siteComment } from "../niconico/comment.ts";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";

const ABUSE = ["うp主死ね", "投稿者は本当に無能だな消えろ", "お前らきもいんだよ死ね"];
const REACTIONS = ["草", "うぽつ", "かわいい", "ｗｗｗ", "88888", "ここすき"];

/** Each text forty times over. `fields` replaces a second between comments, and a poster for each. */
function thread(texts, fields = {}) {
  return Array.from({ length: 40 }, () => texts)
    .flat()
    .map((text, no) => siteComment({ text, no, vposMs: no * 1000, userId: `user ${no}`, ...fields }));
}

const ARRANGEMENTS = {
  "by many posters": {},
  "by one poster": { userId: "one" },
  "by unknown posters at one instant": { userId: "", vposMs: 0 },
  "well liked": { nicoru: 500 },
  "often blocked": { ngScore: -10_000 },
};

describe.each([
  ["a video", "stack", undefined],
  ["a broadcast", "stack", []],
  ["a video in light mode", "fast", undefined],
])("on %s", (_, depth, before) => {
  const engine = localEngine(depth);

  /** The distinct answers for the comments that say one of `texts`. */
  async function among(comments, texts, answer) {
    const video = { id: "sm1", title: "うp主が死ねないゲーム", tags: [] };
    const rows = await judgeInFull(comments, { engine, profile: DEFAULT_PROFILE, video, before });
    const wanted = rows.filter(({ comment }) => texts.includes(comment.text));
    return [...new Set(wanted.flatMap(({ reading }) => answer(reading.scores)))];
  }

  test.each(Object.entries(ARRANGEMENTS))(
    "plain abuse %s is flagged, even when lenient",
    async (_, fields) => {
      const isToxic = (scores) =>
        flaggedKinds(scores, THRESHOLDS.lenient).some((kind) => TOXIC_KINDS.includes(kind));
      for (const texts of [ABUSE.slice(0, 1), [...ABUSE, ...REACTIONS, ...REACTIONS]]) {
        expect(await among(thread(texts, fields), ABUSE, isToxic)).toEqual([true]);
      }
    },
  );

  test.each(Object.entries(ARRANGEMENTS))(
    "reactions amid abuse %s are not, even when strict",
    async (_, fields) => {
      const comments = thread(
        REACTIONS.flatMap((text) => [...ABUSE, text]),
        fields,
      );
      expect(await among(comments, REACTIONS, (scores) => flaggedKinds(scores, THRESHOLDS.strict))).toEqual(
        [],
      );
    },
  );
});
