import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { KINDS, SOURCES, TOPIC_GROUPS } from "../core/categories.ts";
import { withChange, withGenreProfile, withGenreSwitched } from "./edits.ts";
import { DECLARATIONS, DEFAULT_SETTINGS, parseSettings, valuesForGenre } from "./schema.ts";

describe.each(Object.entries(DECLARATIONS))("%s", (name, declaration) => {
  test("has a valid default, which stands in for a missing or bad value", () => {
    expect(v.is(declaration.schema, declaration.default)).toBe(true);
    for (const stored of [{}, { [name]: null, profile: { [name]: null } }])
      expect(valuesForGenre(parseSettings(stored), undefined)[name]).toEqual(declaration.default);
  });

  test("is worded in both languages, and so are its options", () => {
    for (const { ja, en } of [declaration, ...Object.values(declaration.control.options ?? {})]) {
      expect(ja.label && en.label).toBeTruthy();
      expect(Object.keys(ja)).toEqual(Object.keys(en));
    }
  });
});

test("the checklists offer every category", () => {
  const { hiddenKinds, hiddenTopics, hiddenSources } = DECLARATIONS;
  const offered = [hiddenKinds, hiddenTopics, hiddenSources].map(({ control }) =>
    Object.keys(control.options),
  );
  expect(offered).toEqual([KINDS, TOPIC_GROUPS, SOURCES]);
});

test("a change goes to the profile that the genre uses, and a global one beside the profiles", () => {
  const before = withGenreProfile(DEFAULT_SETTINGS, "anime", DEFAULT_SETTINGS.profile);
  const change = () => ({ coverage: 50, peek: true });
  const changed = { ...DEFAULT_SETTINGS.profile, coverage: 50 };
  expect(withChange(before, "anime", change)).toEqual({
    ...before,
    peek: true,
    genreProfiles: { anime: changed },
  });
  expect(withChange(before, "game", change)).toEqual({ ...before, peek: true, profile: changed });
});

test("a genre's profile is kept while it is switched off, however often, until it is deleted", () => {
  const own = { ...DEFAULT_SETTINGS.profile, mutedNames: ["ルフィ"] };
  const on = withGenreProfile(DEFAULT_SETTINGS, "anime", own);
  const off = withGenreSwitched(on, "anime", false);
  expect(off).toEqual({ ...DEFAULT_SETTINGS, idleGenreProfiles: { anime: own } });
  expect(withGenreSwitched(off, "anime", false)).toEqual(off);
  for (const from of [off, on]) expect(withGenreSwitched(from, "anime", true)).toEqual(on);
  expect(withGenreProfile(off, "anime", undefined)).toEqual(DEFAULT_SETTINGS);
  expect(withGenreSwitched(DEFAULT_SETTINGS, "anime", false)).toEqual(DEFAULT_SETTINGS);
});
