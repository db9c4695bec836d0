import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";
import { DECLARATIONS } from "../settings/schema.ts";
import { addChoiceFlags, readChoices } from "./choices.ts";

async function choose(line, ...more) {
  const command = new Command().exitOverride().configureOutput({ writeErr() {} });
  return readChoices(
    addChoiceFlags(command)
      .parse([...`--title t ${line}`.trim().split(" "), ...more], { from: "user" })
      .opts(),
  );
}

/** Spelt out, because the flags are documented names. */
const PROFILE_FLAGS = {
  coverage: ["--coverage 70", 70],
  hiddenKinds: ["--hide spoiler --show toxic", ["spoiler"]],
  hiddenTopics: ["--hide trains,other", ["trains", "other"]],
  strictness: ["--strictness strict", "strict"],
  hiddenSources: ["--hide ai", ["ai"]],
  floodLimit: ["--flood-limit 2", 2],
  repeatLimit: ["--repeat-limit 2", 2],
  hiddenSorts: ["--hide inmu,voice", ["voice", "inmu"]],
  harmlessWords: ["--harmless-word a --harmless-word b", ["a", "b"]],
  firstWatch: ["--first-watch", true],
  floodWindowSeconds: ["--flood-window-seconds 30", 30],
  likedFrom: ["--liked-from 8", 8],
  offenderFrom: ["--offender-from 5", 5],
  mutedNames: ["--mute-name a --mute-name b", ["a", "b"]],
  hideOtherWorks: ["--hide-other-works", true],
  readingLevel: ["--reading-level beginner", "beginner"],
};

test.each(Object.keys(DEFAULT_PROFILE))("a flag sets %s and nothing else", async (name) => {
  const [line, value] = PROFILE_FLAGS[name];
  expect((await choose(line)).profile).toEqual({ ...DEFAULT_PROFILE, [name]: value });
});

test("flags override a preset, also with 0", async () => {
  const { profile } = await choose("--flood-limit 0 --show easy --preset focus");
  expect(profile).toMatchObject({ floodLimit: 0, hiddenSources: ["ai"], coverage: 50 });
});

test("--hide and --show take the milder kinds, which toxic does not cover", async () => {
  const { profile } = await choose("--hide soapbox,gripe,innuendo --show toxic");
  expect(profile.hiddenKinds).toEqual(["innuendo", "gripe", "soapbox"]);
});

test.each([
  [1, "", ["sexual", "innuendo"]],
  [1, "--genre anime", ["sexual", "innuendo", "spoiler"]],
  [1, "--show innuendo", ["sexual"]],
  [2, "", ["sexual"]],
])("a version %i backup that hides sexual remarks, with '%s', hides %j", async (version, line, hidden) => {
  const folder = await mkdtemp(join(tmpdir(), "komefurui-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, "backup.json");
  const settings = {
    profile: { hiddenKinds: ["sexual"] },
    genreProfiles: { anime: { hiddenKinds: ["sexual", "spoiler"] } },
  };
  await writeFile(path, JSON.stringify({ format: "komefurui-backup", version, settings, rules: [] }));
  expect((await choose(line, "--settings", path)).profile.hiddenKinds).toEqual(hidden);
});

test("--light sets light mode", async () => {
  expect((await choose("--light")).depth).toBe("fast");
  expect((await choose("")).depth).not.toBe("fast");
});

test("a value that a declaration does not allow is refused", async () => {
  for (const { flag, control } of Object.values(DECLARATIONS)) {
    if (!flag || ["switch", "names", "words"].includes(control.type)) continue;
    for (const value of ["1.5", "99999", "nonsense"])
      await expect(choose(flag.usage.replace(/<.*>/, value))).rejects.toThrow("is invalid");
  }
});
