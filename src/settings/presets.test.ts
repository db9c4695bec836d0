import { expect, test } from "vitest";
import { KINDS, TOXIC_KINDS } from "../core/categories.ts";
import { withGenreProfile, withMember, withOwnChange } from "./edits.ts";
import { PRESETS, presetOf, withPreset } from "./presets.ts";
import { DEFAULT_SETTINGS, parseSettings } from "./schema.ts";

test("a new viewer is at the light preset", () => {
  expect(presetOf(DEFAULT_SETTINGS.profile)).toBe("light");
});

test.each(Object.entries(PRESETS))("%s is recognised after storage, until it is changed", (name, preset) => {
  const chosen = { ...preset, hiddenKinds: preset.hiddenKinds.toReversed(), hiddenTopics: ["trains"] };
  const { profile } = parseSettings({ profile: chosen });
  expect(presetOf(profile)).toBe(name);
  expect(presetOf({ ...profile, coverage: 77 })).toBeUndefined();
});

test("each preset hides its kinds", () => {
  expect(PRESETS.light.hiddenKinds).toEqual(["abuse", "rude", "sexual"]);
  expect(KINDS.filter((kind) => !PRESETS.calm.hiddenKinds.includes(kind))).toEqual(["opinion", "chatter"]);
  expect(PRESETS.focus.hiddenKinds).toEqual(KINDS);
});

const withKind = (settings, kind, isHidden, genre?) =>
  withOwnChange(settings, genre, ({ hiddenKinds }) => ({
    hiddenKinds: withMember(hiddenKinds, kind, isHidden),
  }));

test.each([true, false])("light keeps the viewer's answer on hiding innuendo: %s", (isHidden) => {
  const answered = withKind(withKind(DEFAULT_SETTINGS, "innuendo", !isHidden), "innuendo", isHidden);
  expect(answered.profile.hiddenKinds).toEqual(isHidden ? [...TOXIC_KINDS, "innuendo"] : TOXIC_KINDS);
  expect(presetOf(answered.profile)).toBe("light");

  const calm = withPreset(answered, undefined, "calm");
  for (const since of [calm, withKind(calm, "feud", false), withKind(answered, "spoiler", true)])
    expect(withPreset(since, undefined, "light")).toEqual(answered);
});

test("only light leaves innuendo to the viewer", () => {
  const calm = withPreset(DEFAULT_SETTINGS, undefined, "calm");
  expect(presetOf(withKind(calm, "innuendo", false).profile)).toBeUndefined();
});

test("hiding innuendo for one genre is no answer for the others", () => {
  const settings = withKind(
    withGenreProfile(DEFAULT_SETTINGS, "anime", DEFAULT_SETTINGS.profile),
    "innuendo",
    true,
    "anime",
  );
  expect(withPreset(settings, undefined, "light").profile).toEqual(DEFAULT_SETTINGS.profile);
});
