import fc from "fast-check";
import { expect, test } from "vitest";
import { makeComment } from "../core/testing.ts";
import { readNgChoices, siteNgTest } from "./site-ng.ts";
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

test("the NG level is the site's default unless a known one is stored", () => {
  const level = (stored) => readNgChoices({ getItem: () => stored }).level;
  expect(level('{"data":{"ngScoreThreshold":{"data":"high"}}}')).toBe("high");
  expect([level(null), level("{"), level("{}")]).toEqual(["middle", "middle", "middle"]);
});

test("the viewer's NG list applies unless the site's switch is off", () => {
  const isListOn = (stored) => readNgChoices({ getItem: () => stored }).isListOn;
  expect([isListOn('{"data":{"isEnabled":{"data":false}}}'), isListOn(null)]).toEqual([false, true]);
});
