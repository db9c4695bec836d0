import { expect, test } from "vitest";
import { profileFor } from "./active-profile.ts";
import { DEFAULT_SETTINGS } from "./schema.ts";
import {
  reachOf,
  seriesChoices,
  withListed,
  withReach,
  withSeriesChoices,
  withSeriesPart,
} from "./series.ts";

const first = { id: "so1", title: "第1話", tags: [], seriesId: "7" };
const second = { ...first, id: "so2", title: "第2話" };
const alone = { id: "sm7", title: "単発", tags: [] };
const NONE = { hiddenSorts: [], harmlessWords: [], firstWatch: false };

test("a choice holds for its series, or for its video where there is none", () => {
  const watching = withSeriesChoices(DEFAULT_SETTINGS, first, { firstWatch: true });
  const settings = withListed(watching, alone, "hiddenSorts", "voice", true);
  expect(seriesChoices(settings, second)).toEqual({ ...NONE, firstWatch: true });
  expect(seriesChoices(settings, alone)).toEqual({ ...NONE, hiddenSorts: ["voice"] });
  for (const other of [{ ...alone, id: "sm8" }, undefined])
    expect(seriesChoices(settings, other)).toEqual(NONE);
});

test("a choice made before the site named the series still holds, and the next one moves it there", () => {
  const early = withSeriesChoices(DEFAULT_SETTINGS, { ...first, seriesId: undefined }, { firstWatch: true });
  expect(seriesChoices(early, first).firstWatch).toBe(true);
  expect(withListed(early, first, "harmlessWords", "抜いた", true).series).toEqual([
    { id: "series:7", title: "第1話", hiddenSorts: [], harmlessWords: ["抜いた"], firstWatch: true },
  ]);
});

test("choosing twice lists once, and a series with no choice left is forgotten", () => {
  const once = withListed(DEFAULT_SETTINGS, first, "hiddenSorts", "voice", true);
  expect(withListed(once, first, "hiddenSorts", "voice", true)).toEqual(once);
  expect(withListed(once, second, "hiddenSorts", "voice", false)).toEqual(DEFAULT_SETTINGS);
});

test("a profile has the choices for everywhere and for the series", () => {
  const everywhere = withListed(DEFAULT_SETTINGS, undefined, "hiddenSorts", "inmu", true);
  const settings = withListed(everywhere, first, "hiddenSorts", "voice", true);
  expect(profileFor(settings, second).hiddenSorts).toEqual(["inmu", "voice"]);
  expect(profileFor(settings, alone).hiddenSorts).toEqual(["inmu"]);
});

test("a sort goes from any reach to any other, and back", () => {
  const reaches = [true, false].flatMap((everywhere) =>
    [true, false].map((series) => ({ everywhere, series })),
  );
  for (const from of reaches) {
    const before = withReach(DEFAULT_SETTINGS, first, "voice", from);
    for (const to of reaches) {
      const after = withReach(before, first, "voice", to);
      expect(reachOf(after, second, "voice")).toEqual(to);
      expect(withReach(after, first, "voice", from)).toEqual(before);
    }
  }
});

test("putting removed choices back keeps those made since", () => {
  const before = withSeriesChoices(DEFAULT_SETTINGS, first, { firstWatch: true, hiddenSorts: ["voice"] });
  const [whole] = before.series;
  const lessVoice = withSeriesPart(before, { ...whole, firstWatch: false }, false);
  expect(seriesChoices(lessVoice, first)).toEqual({ ...NONE, firstWatch: true });

  const removed = withSeriesPart(before, whole, false);
  expect(removed).toEqual(DEFAULT_SETTINGS);
  const since = withListed(removed, second, "hiddenSorts", "song", true);
  expect(seriesChoices(withSeriesPart(since, whole, true), first)).toEqual({
    ...NONE,
    firstWatch: true,
    hiddenSorts: ["song", "voice"],
  });
});
