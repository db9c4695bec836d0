// With the shipped models. The texts are model-written for this file.
import { expect, test } from "vitest";
import { localEngine } from "../cli/engine.ts";
import { siteComment } from "../niconico/comment.ts";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";
import { decidingWords } from "./deciding-words.ts";
import { judgeInFull } from "./judge.ts";

const engine = localEngine("stack");

async function hiddenAmong(texts, harmlessWords) {
  const comments = texts.map((text) => siteComment({ text }));
  const profile = { ...DEFAULT_PROFILE, harmlessWords };
  const rows = await judgeInFull(comments, { engine, profile, areUnrelated: true });
  return texts.filter((_, index) => rows[index].verdict.hidden);
}

test.each([
  ["気持ち悪いんだよ死ね", "死ね"],
  ["主人公は消えろ", "消えろ"],
])("in %s the whole of %s is marked", async (text, word) => {
  expect(await decidingWords(text, "rude", { engine, profile: DEFAULT_PROFILE })).toContain(word);
});

test.each([
  ["このシーンで三回抜いた", "sexual", "抜いた", "抜いたとか言ってる奴は死ね"],
  ["今日のキモオタ見てると落ち着く", "abuse", "キモオタ", "キモオタとうp主はまとめて死ね"],
])("in %s the marked word, once harmless, frees it but not real abuse", async (text, kind, word, abuse) => {
  expect(await hiddenAmong([text, abuse], [])).toEqual([text, abuse]);
  expect(await decidingWords(text, kind, { engine, profile: DEFAULT_PROFILE })).toEqual([word]);
  expect(await hiddenAmong([text, abuse], [word])).toEqual([abuse]);
});

test("where several insults each suffice, no word decides", async () => {
  expect(
    await decidingWords("うp主きもいんだよ死ねカス", "abuse", { engine, profile: DEFAULT_PROFILE }),
  ).toEqual([]);
});

test("a harmless text has no deciding word", async () => {
  expect(await decidingWords("このカレーおいしそう", "abuse", { engine, profile: DEFAULT_PROFILE })).toEqual(
    [],
  );
});
