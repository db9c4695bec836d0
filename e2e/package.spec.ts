import { execSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { COOKING, COOKING_COMMENTS } from "./site/index.ts";
import { warmEngine } from "./support/engine.ts";
import { expect, test } from "./support/fixtures.ts";

/** Puts the contents of a fresh Chrome zip in place of the build. */
async function unzipRelease(folder) {
  const release = await mkdtemp(join(tmpdir(), "komefurui-release-"));
  execSync(`npx tsx scripts/package.ts "${release}"`);
  const name = (await readdir(release)).find((file) => file.endsWith("chrome.zip"));
  const files = unzipSync(await readFile(join(release, name)));
  await Promise.all([release, folder].map((path) => rm(path, { recursive: true })));

  expect(Buffer.from(files["THIRD_PARTY_NOTICES.txt"]).toString()).toMatch(
    /niconicomments.*onnxruntime-web.*preact/s,
  );
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
}

test.use({ modifiedExtension: { edit: unzipRelease } });

test("the unzipped Chrome package filters a video", async ({ watch, serviceWorker }) => {
  await warmEngine(serviceWorker);
  await watch.open(COOKING.id, { paused: true });
  const drawn = await watch.drawnTexts();
  expect(drawn).toContain(COOKING_COMMENTS.onTopic.body);
  expect(drawn).not.toContain(COOKING_COMMENTS.abuse.body);
});
