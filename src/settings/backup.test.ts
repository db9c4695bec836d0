import fc from "fast-check";
import { expect, test } from "vitest";
import { BackupError, readBackup, writeBackup } from "./backup.ts";
import backupV1 from "./fixtures/backup-v1.json";
import backupV2 from "./fixtures/backup-v2.json";
import backup from "./fixtures/backup-v3.json";
import backupText from "./fixtures/backup-v3.json?raw";
import storedV1 from "./fixtures/stored-v1.json";
import storedV2 from "./fixtures/stored-v2.json";
import storedV3 from "./fixtures/stored-v3.json";
import { FORMAT_VERSION } from "./format-version.ts";
import { readStored } from "./formats.ts";
import { DEFAULT_SETTINGS } from "./schema.ts";

test.each([
  [1, storedV1, backupV1],
  [2, storedV2, backupV2],
  [3, storedV3, backup],
])("what version %i stored and backed up opens whole", (_, stored, backup) => {
  expect(readStored("settings", stored.settings)).toMatchObject(stored.settings.value);
  expect(readStored("rules", stored.rules)).toEqual(stored.rules.value);
  expect(readBackup(JSON.stringify(backup))).toMatchObject({
    settings: backup.settings,
    rules: backup.rules,
  });
});

test("a version 1 backup that hides sexual remarks is restored with innuendo hidden too", () => {
  const profile = { hiddenKinds: ["sexual"] };
  const converted = { hiddenKinds: ["sexual", "innuendo"] };
  const text = JSON.stringify({ ...backupV1, settings: { profile, genreProfiles: { anime: profile } } });
  expect(readBackup(text).settings).toMatchObject({
    profile: converted,
    genreProfiles: { anime: converted },
  });
});

test("a backup reads back as written, also after a Windows editor", () => {
  const values = readBackup(backupText);
  expect(readBackup(`\uFEFF${writeBackup(values).replaceAll("\n", "\r\n\r\n")}`)).toEqual(values);
});

test("settings that a backup leaves out take their defaults", () => {
  expect(readBackup(JSON.stringify({ ...backup, settings: {} })).settings).toEqual(DEFAULT_SETTINGS);
});

test.each([
  [{ version: FORMAT_VERSION + 1, rules: "reshaped" }, /newer version/],
  [{ format: "other" }, /not a Komefurui backup/],
  [{ rules: undefined }, /bad value \(rules\)/],
  [{ rules: [backup.rules[0], backup.rules[0]] }, /bad value \(rules\)/],
  [{ rules: [{ ...backup.rules[0], type: "?" }] }, /bad value \(rules\.0\.type\)/],
  [{ settings: { series: [{ hiddenSorts: ["?"] }] } }, /\(settings\.series\.0\.hiddenSorts\)/],
  [{ settings: { profile: { coverage: 5 } } }, /bad value \(settings\.profile\.coverage\)/],
  [
    { version: 1, settings: { profile: { hiddenKinds: ["sexual", "?"] } } },
    /\(settings\.profile\.hiddenKinds\)/,
  ],
])("%j is refused with its cause", (change, cause) => {
  expect(() => readBackup(JSON.stringify({ ...backup, ...change }))).toThrow(cause);
});

test("a backup cut short anywhere is refused", () => {
  fc.assert(
    fc.property(fc.nat(backupText.trimEnd().length - 1), (length) => {
      expect(() => readBackup(backupText.slice(0, length))).toThrow(BackupError);
    }),
  );
});
