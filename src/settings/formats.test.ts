import fc from "fast-check";
import { expect, test } from "vitest";
import { isFromNewerVersion, readStored, toStored } from "./formats.ts";
import { DEFAULT_SETTINGS } from "./schema.ts";

test("a bad field resets alone", () => {
  const value = { enabled: false, backend: "abacus", profile: { coverage: 5, strictness: "strict" } };
  expect(readStored("settings", { version: 1, value })).toEqual({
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
  expect([{ version: 2, value: {} }, { version: 1, value: {} }, undefined].map(isFromNewerVersion)).toEqual([
    true,
    false,
    false,
  ]);
});
