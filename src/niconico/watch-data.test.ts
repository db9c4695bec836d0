import fc from "fast-check";
import { expect, test } from "vitest";
import { makeComment } from "../core/testing.ts";
import { readNgChoices, readViewerNgList, siteNgTest } from "./site-ng.ts";
import { readWatchData } from "./watch-data.ts";

const common = {
  video: { id: "so100", title: "100% カレー" },
  genre: { key: "cooking", isNotSet: false },
  comment: {
    threads: [
      { id: 17, label: "default" },
      { id: 18, label: "extra-default" },
    ],
    ng: {
      ngScore: { isDisabled: false },
      owner: [{ source: "a", destination: "b" }],
      viewer: {
        items: [
          { type: "word", source: "例" },
          { type: "id", source: "u1" },
          { type: "new", source: "x" },
        ],
      },
    },
  },
};
const read = (response) => readWatchData(JSON.stringify({ data: { response } }));
const items = [{ name: "料理" }];

test("the old shape and V4 give the same video", () => {
  const old = read({ ...common, tag: { items }, owner: { id: 2 }, channel: null, series: null });
  const v4 = read({
    $watchV4: { data: { ...common, tags: { items }, metadata: { jsonLd: { owner: { id: "2" } } } } },
  });
  expect(v4).toEqual(old);
  expect(v4).toMatchObject({
    threadIds: ["17", "18"],
    video: {
      id: "so100",
      aliases: ["17"],
      title: "100% カレー",
      tags: ["料理"],
      topic: "cooking",
      uploaderId: "2",
    },
    quotedThreadIds: ["18"],
  });
});

test("both shapes name the threads of translucent layers", () => {
  const solid = { isTranslucent: false, threadIds: [{ id: 18, forkLabel: "main" }] };
  for (const parts of [
    { threadIds: [{ id: 17, forkLabel: "main" }] },
    { components: [{ threadId: 17, forkLabel: "main" }] },
  ]) {
    const comment = { ...common.comment, layers: [solid, { isTranslucent: true, ...parts }] };
    expect(read({ ...common, comment }).translucent).toEqual([{ thread: "17", fork: "main" }]);
  }
});

test("a video pairs with its comments even when every optional part is gone", () => {
  for (const ng of [undefined, null, {}, { viewer: null }]) {
    const data = read({ video: { id: "sm1" }, genre: 5, tag: null, comment: { threads: [{ id: 1 }], ng } });
    expect(data).toMatchObject({ threadIds: ["1"], ng: { viewer: [], uploader: [] } });
  }
});

test("an unavailable video, another shape or broken JSON gives nothing", () => {
  expect([read(null), read({ statusCode: 404 }), readWatchData("{")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("any value in any place gives a usable video or nothing", () => {
  const whole = { ...common, tag: { items }, owner: { id: 2 }, series: { id: 3 }, client: { watchId: "1" } };
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), fc.jsonValue(), (turns, junk) => {
      const damage = (value, [turn, ...rest]) => {
        const keys = typeof value === "object" ? Object.keys(value) : [];
        if (turn === undefined || keys.length === 0) return junk;
        const key = keys[turn % keys.length];
        return Object.assign(structuredClone(value), { [key]: damage(value[key], rest) });
      };
      const data = read(damage(whole, turns));
      if (!data) return;
      expect(
        [data.video.id, data.video.title, ...data.video.tags, ...data.threadIds].map((text) => typeof text),
      ).toEqual(expect.not.arrayContaining(["number", "object", "undefined", "boolean"]));
      expect(
        siteNgTest(data.ng, { level: "middle", isListOn: true })(makeComment({ text: "", userId: "" })),
      ).toBe(false);
    }),
    { numRuns: 1000 },
  );
});

test("the site's NG pass: score by level, words and ids, never the uploader", () => {
  const { ng } = read(common);
  const comments = [
    { ngScore: -4800 },
    { ngScore: -1000 },
    { text: "例えば" },
    { userId: "u1" },
    { text: "例", fork: "owner" },
  ];
  const hiddenAt = (lists, level, isListOn = true) =>
    comments.map(makeComment).map(siteNgTest(lists, { level, isListOn }));
  expect(hiddenAt(ng, "middle")).toEqual([true, false, true, true, false]);
  expect(hiddenAt(ng, "middle", false)).toEqual([true, false, false, false, false]);
  expect(hiddenAt(ng, "high")).toEqual([true, true, true, true, false]);
  expect(hiddenAt({ ...ng, isScoreDisabled: true }, "high")).toEqual([false, false, true, true, false]);
});

test.each([
  ["word", "Ngワード", { text: "nGワ\r\nード" }, true],
  ["word", "上\n下", { text: "上\n下" }, true],
  ["word", "ng", { text: "n g" }, false],
  ["command", "big red", { commands: ["RED", "184", "big"] }, true],
  ["command", "big+red", { commands: ["red", "big"] }, true],
  ["command", "big red", { commands: ["big", "red2"] }, false],
  ["command", " ", { commands: ["big"] }, false],
])("the NG %s %j hides %j: %s", (type, source, fields, isHidden) => {
  const hides = siteNgTest({ viewer: [{ type, source }] }, { level: "middle", isListOn: true });
  expect(hides(makeComment(fields))).toBe(isHidden);
});

test("an edited NG list may be empty, but a reply of another shape is no list", () => {
  const { viewer } = common.comment.ng;
  const replies = [{ data: viewer }, { data: { items: [] } }, { data: { items: 5 } }, { meta: {} }];
  expect(replies.map((reply) => readViewerNgList(JSON.stringify(reply))?.length)).toEqual([
    2,
    0,
    undefined,
    undefined,
  ]);
});

test("the NG level is the site's default unless a known one is stored", () => {
  const level = (stored) => readNgChoices({ getItem: () => stored }).level;
  expect(level('{"data":{"ngScoreThreshold":{"data":"high"}}}')).toBe("high");
  expect([level(null), level("{"), level("{}")]).toEqual(["middle", "middle", "middle"]);
});

test("the viewer's NG list applies unless the site's switch is off", () => {
  const isListOn = (stored) => readNgChoices({ getItem: () => stored }).isListOn;
  expect([isListOn('{"data":{"isEnabled":{"data":false}}}'), isListOn(null)]).toEqual([false, true]);
});
