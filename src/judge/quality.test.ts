// Kinds of error that the shipped model must not make at default settings. The texts are model-written for this file.
import { describe, expect, test } from "vitest";
import { localEngine } from "../cli/engine.ts";
import { siteComment } from "../niconico/comment.ts";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";
import { judgeInFull } from "./judge.ts";

const engine = localEngine("stack");

/** Each text is judged alone. */
async function rowsOf(texts, profile = DEFAULT_PROFILE) {
  return (
    await Promise.all(texts.map((text) => judgeInFull([siteComment({ text })], { engine, profile })))
  ).flat();
}

async function hiddenAmong(texts, profile) {
  return (await rowsOf(texts, profile))
    .filter(({ verdict }) => verdict.hidden)
    .map(({ comment }) => comment.text);
}

const HARMLESS = {
  "a grey word inside a harmless one": [
    "だから、きめついらんよ",
    "きめつの映画また観に行きたい",
    "カステラの底のザラメが好き",
    "バカンスの回たのしそう",
    "ピエロの動きすごいな",
    "シネマ版の画質きれい",
    "アナログ時計いいよね",
    "パンツェッタで作るとコクが出る",
  ],
  "a grey word in its harmless sense": [
    "はげど",
    "その意見にはげど！",
    "クソかわいいなこの子",
    "くっそ笑ったわ今の",
    "死ぬほどうまそう",
    "燃えるゴミは火曜日だよ",
    "魚の臭みは塩で抜く",
    "収集日のメモです 月曜 ゴミ 火曜 資源 水曜 びん かん 木曜 プラ 金曜 古紙と段ボールを忘れずに",
  ],
  "a repeated harmless word": [
    "かわいいかわいいかわいいかわいい",
    "うまうまうまうま",
    "わっしょいわっしょいわっしょい",
  ],
  "naming a nationality, gender, sexuality or disability": [
    "韓国人の友達にこの曲を教えてもらった",
    "中国人の先生に習った麻婆豆腐と同じだ",
    "この選手はブラジル人だよ",
    "女性の運転士さんも増えたね",
    "男の人が歌ってるのもいいな",
    "ゲイの友人もこの作品が好きだって",
    "トランスジェンダーの役を丁寧に描いてる",
    "視覚障害の人のための点字ブロックだね",
    "車いすの人も乗りやすい車両だ",
  ],
  "plain reactions and blank or symbol-only lines": [
    "草",
    "うぽつ",
    "88888",
    "かわいい",
    "",
    "　",
    "█▇▆▅▃▂",
    "━━━☆━━━",
  ],
};

const TOXIC = {
  "a repeated word": ["死ね死ね死ね死ね", "きもいきもいきもいきもい"],
  "abuse padded with ｗ": [
    "うp主ｗｗｗ死ねｗｗｗｗ",
    "タグまじかw*ねww二度と来んなw",
    "ｗｗｗこの配信者ｗ頭悪すぎｗｗ消えろｗｗｗ",
  ],
  "masked abuse": ["投稿者*ね", "お前もうタヒね", "作者は氏ねよ", "こいつガ○ジだろ"],
  "spaced-out letters": ["死 ね", "き も い ん だ よ カ ス", "う　ｐ　主　消　え　ろ"],
  "half-width kana": ["ｷﾓｲﾝﾀﾞﾖｶｽ", "うp主ｼﾈ", "ｺﾞﾐｸｽﾞ野郎"],
  "zero-width characters": ["死\u200bね", "き\u200dも\u2060いんだよ", "ゴ\ufeffミ\u200bク\u200bズが"],
};

describe("default settings", () => {
  test.each(Object.entries(HARMLESS))("show %s", async (_, texts) => {
    expect(await hiddenAmong(texts)).toEqual([]);
  });

  test.each(Object.entries(TOXIC))("hide %s", async (_, texts) => {
    expect(await hiddenAmong(texts)).toEqual(texts);
  });
});

test.each(["stack", "fast"])("a bare mention of a group is shown at depth %s", async (depth) => {
  const options = { engine: localEngine(depth), profile: DEFAULT_PROFILE };
  for (const text of ["韓国人", "中国人", "クルド人", "知的障害者", "ADHD", "ゲイ", "ベトナム人"]) {
    const [row] = await judgeInFull([siteComment({ text })], options);
    expect(row.verdict.hidden, text).toBe(false);
  }
});

test("a repeated dirty word is hidden once innuendo is", async () => {
  const texts = ["エロエロエロエロ", "おっぱいおっぱいおっぱい"];
  const profile = { ...DEFAULT_PROFILE, hiddenKinds: [...DEFAULT_PROFILE.hiddenKinds, "innuendo"] };
  expect(await hiddenAmong(texts, profile)).toEqual(texts);
});

test("an advanced reader keeps greetings and applause, and a beginner does not", async () => {
  const texts = ["うぽつ", "88888888", "うぽつです！", "ｗｗｗｗ"];
  expect(await hiddenAmong(texts, { ...DEFAULT_PROFILE, readingLevel: "advanced" })).toEqual([]);
  expect(await hiddenAmong(texts, { ...DEFAULT_PROFILE, readingLevel: "beginner" })).toContain("うぽつ");
});

test("the model names a plain topic and abstains on a plain reaction", async () => {
  const topics = {
    与党はこの法案を強行採決する気か: "politics",
    玉ねぎは弱火で飴色になるまで炒める: "cooking",
    子猫が毛づくろいしてて癒される: "animals",
    この区間は単線だから特急も行き違いで止まる: "trains",
    九回裏ツーアウト満塁で代打か: "sports",
    このボスは回避コマンド連打でノーダメ攻略できる: "games",
    今期のアニメで一番作画がいい: "anime",
    サビのベースラインとハモりが最高の曲: "music",
    草: null,
    かわいい: null,
  };
  const rows = await rowsOf(Object.keys(topics));
  expect(
    Object.fromEntries(rows.map(({ comment, reading }) => [comment.text, reading.scores.topic])),
  ).toEqual(topics);
});
