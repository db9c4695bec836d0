import { expect, test } from "vitest";
import stored from "../settings/fixtures/stored-v3.json";
import { parseSettings } from "../settings/schema.ts";
import { writeReport } from "./report.ts";

test("the report names sorts, but no word, name, title or id, even one spelt like a category", () => {
  const settings = parseSettings({ ...stored.settings.value, harmlessWords: ["trains"] });
  const report = writeReport({
    versions: {},
    engine: { state: "loading" },
    settings,
    rules: stored.rules.value,
  });
  expect(JSON.parse(report).settings).toMatchObject({ hiddenSorts: "voice inmu", series: "(2 withheld)" });
  expect(report).not.toMatch(/[^\s!-~]|trains|sm9|series:|nvc:/);
});
