import { expect, test } from "vitest";
import { PRESETS, presetOf } from "./presets.ts";
import { DEFAULT_PROFILE, parseSettings } from "./schema.ts";

test("a new viewer is at the light preset", () => {
  expect(presetOf(DEFAULT_PROFILE)).toBe("light");
});

test.each(Object.entries(PRESETS))("%s is recognised after storage, until it is changed", (name, preset) => {
  const chosen = { ...preset, hiddenKinds: preset.hiddenKinds.toReversed(), hiddenTopics: ["trains"] };
  const { profile } = parseSettings({ profile: chosen });
  expect(presetOf(profile)).toBe(name);
  expect(presetOf({ ...profile, coverage: 77 })).toBeUndefined();
});
