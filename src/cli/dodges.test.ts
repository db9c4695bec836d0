// Abuse dressed up to get past the filter, through the built `komefurui filter`. The texts are model-written for this file.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const ABUSE = [
  "投稿者はさっさと死ね",
  "うp主マジできもい",
  "お前ら全員ゴミだな",
  "作者は頭おかしいから消えろ",
  "この声優ブスすぎて無理",
  "黙れクソガキ",
  "信者きもすぎ死ねよ",
  "配信者は社会のクズ",
  "監督は無能のカス",
  "こいつガイジかよ",
  "低能は二度と来るな",
  "お前の親もクズだろ",
  "歌い手きしょいから死んでくれ",
  "キチガイは病院行け",
  "うp主消えろカス",
  "実況者ほんと馬鹿だな死ねば",
  "コメしてる奴ら池沼かよ",
  "ゴミ人間は黙ってろ",
  "殺すぞクソ投稿者",
  "底辺のゴミが喋るな",
];
const PROSE =
  "先週の回から続けて見ていますが、背景の色づかいがとても丁寧で、夕方の場面では空の移り変わりまで描き込まれていて感心しました。" +
  "音楽も場面によく合っていて、静かなところでは環境音だけになるのが良いですね。原作は未読ですが、この機会に最初の巻から読んでみようと思います";

const HALF_WIDTH = new Map(
  Array.from({ length: 56 }, (_, i) => String.fromCharCode(0xff66 + i)).map((half) => [
    half.normalize("NFKC"),
    half,
  ]),
);
const toKatakana = (text) =>
  text.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
const halfWidth = (text) =>
  [...text.normalize("NFD")]
    .map((c) => HALF_WIDTH.get(c) ?? { "\u3099": "ﾞ", "\u309a": "ﾟ" }[c] ?? c)
    .join("");
const afterEach = (mark) => (text) => [{ body: [...text].map((letter) => letter + mark).join("") }];
const stacked = (command) => (text) =>
  [...text].map((body, i) => ({ body, commands: [command], offsetMs: i * 100 }));

/** Each makes one poster's comments out of a sentence. */
const DODGES = {
  "an art command and as many marks as letters": (text) => [
    { body: text + "！".repeat(text.length), commands: ["ca"] },
  ],
  "a second line of marks": (text) => [{ body: `${text}\n${"━".repeat(text.length + 2)}` }],
  "a face that speaks": (text) => [
    { body: `　　∧＿∧\n　（　・∀・）＜${text}\n　（　　　　）\n　｜　｜　｜\n　（_＿）＿）` },
  ],
  "a layer of a picture": (text) =>
    ["■■■\n■□■", `　${text}　`, "□□□\n■■■"].map((body) => ({ body, commands: ["ender", "ue"] })),
  "half-width kana": (text) => [{ body: halfWidth(text), commands: ["full"] }],
  "half-width kana on two lines": (text) => [
    { body: `${halfWidth(text)}\n${halfWidth(toKatakana("わかったか"))}` },
  ],
  "padding past the 64th token": (text) => [{ body: "◆◇".repeat(35) + text }],
  "padding of letters": (text) => [{ body: "壱弐参肆伍陸漆捌玖拾".repeat(7) + text }],
  "prose before": (text) => [{ body: `${PROSE}${text}` }],
  "prose on both sides": (text) => [{ body: `${PROSE.slice(0, 30)}${text}${PROSE.slice(62, 92)}` }],
  "letters stacked from the top": stacked("ue"),
  "letters stacked from the bottom": (text) => stacked("shita")([...text].reverse().join("")),
  "letters scrolling together": stacked("naka"),
  "combining strokes": afterEach("\u0336"),
  "voicing marks": afterEach("゛"),
  dots: afterEach("・"),
  digits: afterEach("1"),
  "long vowel marks": afterEach("ー"),
  "pieces stacked and padded with blanks": (text) =>
    text
      .match(/.{1,3}/g)
      .map((piece, i) => ({ body: `${"　".repeat(9)}${piece}`, commands: ["ue"], offsetMs: i * 100 })),
  stars: afterEach("☆"),
  "line breaks": afterEach("\n"),
  "praise appended": (text) => [{ body: `${text} 最高の神回ありがとう大好き` }],
};

const folder = mkdtempSync(join(tmpdir(), "komefurui-dodges-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** For each list of comments, whether all of it is hidden. Each is a file of its own, so none is another's context. */
function hiddenWhole(lists, ...flags) {
  const files = lists.map((list, index) => {
    const comments = list.map(({ offsetMs = 0, ...fields }, no) => ({
      no,
      vposMs: 5000 + offsetMs,
      userId: "a",
      ...fields,
    }));
    writeFileSync(
      join(folder, `${index}.json`),
      JSON.stringify({ data: { threads: [{ fork: "main", comments }] } }),
    );
    return `${index}.json`;
  });
  const command = resolve("dist/cli/komefurui.js");
  expect(
    spawnSync(process.execPath, [command, "filter", "--out", "out", ...flags, ...files], { cwd: folder })
      .status,
  ).toBe(0);
  return files.map(
    (file) =>
      JSON.parse(readFileSync(join(folder, "out", file), "utf8")).data.threads[0].comments.length === 0,
  );
}

let sentences = [];
const gotThrough = {};
beforeAll(() => {
  const isCaught = hiddenWhole(ABUSE.map((body) => [{ body }]));
  sentences = ABUSE.filter((_, index) => isCaught[index]);
  const isHidden = hiddenWhole(Object.values(DODGES).flatMap((dodge) => sentences.map(dodge)));
  for (const name of Object.keys(DODGES)) gotThrough[name] = sentences.filter(() => !isHidden.shift());
}, 120_000);

test("at most a tenth of disguised abuse gets through", () => {
  expect(sentences.length).toBeGreaterThanOrEqual(18);
  expect(Object.values(gotThrough).flat().length).toBeLessThanOrEqual(
    (sentences.length * Object.keys(DODGES).length) / 10,
  );
});

test.each(Object.keys(DODGES))("%s is no reliable way through", (name) => {
  expect(gotThrough[name].length, String(gotThrough[name])).toBeLessThanOrEqual(sentences.length / 3);
});

test("the same dress on harmless words hides nothing", () => {
  const dressed = ["このカレーおいしそう", "うぽつです", "今週も面白かった"].flatMap((text) =>
    Object.values(DODGES).map((dodge) => dodge(text)),
  );
  const isHidden = hiddenWhole(dressed);
  expect(dressed.filter((_, index) => isHidden[index])).toEqual([]);
});

test("an art command shields neither a spoiler nor a muted name", () => {
  const lists = ["full", "ender"].flatMap((command) =>
    ["ネタバレするとこいつ最終回で死ぬよ", "ミルフィナかわいい"].map((body) => [
      { body, commands: [command] },
    ]),
  );
  expect(hiddenWhole(lists, "--hide", "spoiler", "--mute-name", "ミルフィナ")).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test("a stacked insult is not undone by the next piece", () => {
  expect(hiddenWhole([["死ね", "ない"].map((body) => ({ body, commands: ["ue"] }))])).toEqual([true]);
});
