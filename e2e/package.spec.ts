import { execSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { COOKING, COOKING_COMMENTS } from "./site/index.ts";
import { warmEngine } from "./support/engine.ts";
import { expect, test } from "./support/fixtures.ts";

const temporaryFolder = () => mkdtemp(join(tmpdir(), "komefurui-release-"));

/** The files of the only zip in a folder. */
async function readZip(folder) {
  const [name] = await readdir(folder);
  return unzipSync(await readFile(join(folder, name)));
}

async function packaged(target) {
  const release = await temporaryFolder();
  execSync(`npx tsx scripts/package.ts "${release}" ${target}`);
  return readZip(release).finally(() => rm(release, { recursive: true }));
}

async function writeFiles(folder, files) {
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
}

/** Puts the contents of a fresh Chrome zip in place of the build. */
async function unzipRelease(folder) {
  const files = await packaged("chrome");
  expect(Buffer.from(files["THIRD_PARTY_NOTICES.txt"]).toString()).toMatch(
    /niconicomments.*onnxruntime-web.*preact/s,
  );
  await rm(folder, { recursive: true });
  await writeFiles(folder, files);
}

test.use({ modifiedExtension: { edit: unzipRelease } });

test("the unzipped Chrome package filters a video", async ({ watch, serviceWorker }) => {
  await warmEngine(serviceWorker);
  await watch.open(COOKING.id, { paused: true });
  const drawn = await watch.drawnTexts();
  expect(drawn).toContain(COOKING_COMMENTS.onTopic.body);
  expect(drawn).not.toContain(COOKING_COMMENTS.abuse.body);
});

test("the source archive rebuilds the Firefox package, file for file", async () => {
  test.slow();
  const digests = (files) => Object.entries(files).map(([path, bytes]) => `${path} ${hash("sha256", bytes)}`);
  const folder = await temporaryFolder();
  try {
    const source = await packaged("source");
    expect(Buffer.from(source["package-lock.json"])).toEqual(await readFile("package-lock.json"));
    await writeFiles(folder, source);
    // The same lock file installed these, and installing them again takes minutes.
    await symlink(resolve("node_modules"), join(folder, "node_modules"), "junction");
    execSync("npm run -s package:firefox", { cwd: folder, stdio: "pipe" });

    const shipped = await packaged("firefox");
    expect(shipped).toHaveProperty(["manifest.json"]);
    expect(digests(await readZip(join(folder, "release")))).toEqual(digests(shipped));
  } finally {
    await rm(folder, { recursive: true });
  }
});
