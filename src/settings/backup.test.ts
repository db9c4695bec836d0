import fc from "fast-check";
import { expect, test } from "vitest";
import { BackupError, readBackup, writeBackup } from "./backup.ts";
import backup from "./fixtures/backup-v1.json";
import backupText from "./fixtures/backup-v1.json?raw";
import stored from "./fixtures/stored-v1.json";
import { readStored } from "./formats.ts";
import { DEFAULT_SETTINGS } from "./schema.ts";

test("what version 1 stored and backed up opens whole", () => {
  expect(readStored("settings", stored.settings)).toMatchObject(stored.settings.value);
  expect(readStored("rules", stored.rules)).toEqual(stored.rules.value);
  expect(readBackup(backupText)).toMatchObject({ settings: backup.settings, rules: backup.rules });
});

test("a backup reads back as written, also after a Windows editor", () => {
  const values = readBackup(backupText);
  expect(readBackup(`\uFEFF${writeBackup(values).replaceAll("\n", "\r\n\r\n")}`)).toEqual(values);
});

test("settings that a backup leaves out take their defaults", () => {
  expect(readBackup(JSON.stringify({ ...backup, settings: {} })).settings).toEqual(DEFAULT_SETTINGS);
});

test.each([
  [{ version: 2, rules: "reshaped" }, /newer version/],
  [{ format: "other" }, /not a Komefurui backup/],
  [{ rules: undefined }, /bad value \(rules\)/],
  [{ rules: [backup.rules[0], backup.rules[0]] }, /bad value \(rules\)/],
  [{ rules: [{ ...backup.rules[0], type: "?" }] }, /bad value \(rules\.0\.type\)/],
  [{ settings: { profile: { coverage: 5 } } }, /bad value \(settings\.profile\.coverage\)/],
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
