import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT_VERSION } from "./format-version.ts";
import { isFromNewerVersion, readStored, toStored } from "./formats.ts";
import { PRESETS, presetOf, withPreset } from "./presets.ts";
import { DEFAULT_SETTINGS, parseSettings } from "./schema.ts";

test("a bad field resets alone", () => {
  const value = { enabled: false, backend: "abacus", profile: { coverage: 5, strictness: "strict" } };
  expect(readStored("settings", { version: FORMAT_VERSION, value })).toEqual({
    ...DEFAULT_SETTINGS,
    enabled: false,
    profile: { ...DEFAULT_SETTINGS.profile, strictness: "strict" },
  });
});

test("a bad rule costs no other rule", () => {
  const good = { id: "1", action: "block", type: "word", pattern: "a" };
  expect(readStored("rules", { version: 1, value: [null, good, { ...good, type: "?" }] })).toEqual([good]);
});

test("anything at all reads as settings that survive being stored", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const settings = readStored("settings", {
        version: 1,
        value: { profile: value, genreProfiles: value, enabled: value },
      });
      expect(readStored("settings", JSON.parse(JSON.stringify(toStored(settings))))).toEqual(settings);
      expect(readStored("settings", value)).toEqual(DEFAULT_SETTINGS);
    }),
  );
});

test("data from a newer version is recognised", () => {
  expect(
    [{ version: FORMAT_VERSION + 1, value: {} }, toStored([]), undefined].map(isFromNewerVersion),
  ).toEqual([true, false, false]);
});

test("each version 1 profile that hides sexual remarks opens with innuendo hidden too, and no other change", () => {
  const hiding = (...hiddenKinds) => ({ hiddenKinds, coverage: 70 });
  const game = hiding("abuse", "rude");
  const value = {
    peek: true,
    profile: hiding("sexual", "feud"),
    genreProfiles: { anime: hiding("sexual"), game },
  };
  expect(readStored("settings", { version: 1, value })).toEqual(
    parseSettings({
      peek: true,
      lightHidesInnuendo: true,
      profile: hiding("sexual", "feud", "innuendo"),
      genreProfiles: { anime: hiding("sexual", "innuendo"), game },
    }),
  );
});

test("version 1's default kinds open as light with innuendo hidden, which picking light keeps", () => {
  const settings = readStored("settings", { version: 1, value: {} });
  expect(settings.profile.hiddenKinds).toEqual(["abuse", "rude", "sexual", "innuendo"]);
  expect(presetOf(settings.profile)).toBe("light");
  expect(withPreset(settings, undefined, "light")).toEqual(settings);
});

test("version 2's calm and focus open as those presets, and any other flood limit stays", () => {
  const [calm, focus] = [PRESETS.calm, PRESETS.focus].map(({ repeatLimit: _, ...rest }) => rest);
  const own = { ...calm, floodLimit: 3, coverage: 90 };
  const genreProfiles = { anime: { ...focus, floodLimit: 1 }, game: own };
  const value = { profile: { ...calm, floodLimit: 3 }, genreProfiles };
  const settings = readStored("settings", { version: 2, value });
  expect([settings.profile, settings.genreProfiles.anime].map(presetOf)).toEqual(["calm", "focus"]);
  expect(settings.genreProfiles.game).toMatchObject({ ...own, repeatLimit: 0 });
});

test.each([2, 3, 4])("innuendo stays shown in version %i", (version) => {
  const value = { ...DEFAULT_SETTINGS, genreProfiles: { anime: DEFAULT_SETTINGS.profile } };
  expect(readStored("settings", { version, value })).toEqual(value);
});
