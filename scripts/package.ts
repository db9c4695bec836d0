// package.ts [FOLDER [TARGET...]]: a zip for each store from the builds in dist/, and the source for Mozilla's review.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import project from "../package.json" with { type: "json" };
import { thirdPartyNotices } from "./notices.ts";

type Files = Record<string, Uint8Array>;

/** All that `npm ci` and `npm run package:firefox` read. */
const SOURCE_FOLDERS = ["src", "public", "scripts", "models/komefurui"];
const SOURCE_FILES = [
  "LICENSE",
  "manifest.json",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "vite.config.ts",
  "vite.cli.config.ts",
];

/** With a fixed date and order, the same files make the same zip. A zip's dates are in local time. */
const FILE_DATE = new Date(2020, 0, 1);

function pathsUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

function read(paths: string[], root: string): Files {
  const names = paths.map((path) => relative(root, path).replaceAll(sep, "/")).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(root, name))]));
}

function extension(build: string): Files {
  return {
    ...read(pathsUnder(build), build),
    LICENSE: readFileSync("LICENSE"),
    "MODEL_CARD.md": readFileSync("models/komefurui/README.md"),
    "THIRD_PARTY_NOTICES.txt": Buffer.from(thirdPartyNotices()),
  };
}

const TARGETS: Record<string, () => Files> = {
  chrome: () => extension("dist/chrome"),
  firefox: () => extension("dist/firefox"),
  source: () => ({
    "README.md": readFileSync("scripts/source-readme.md"),
    ...read([...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap(pathsUnder)], "."),
  }),
};

const [folder = "release", ...chosen] = process.argv.slice(2);

mkdirSync(folder, { recursive: true });
for (const target of chosen.length > 0 ? chosen : Object.keys(TARGETS)) {
  const files = TARGETS[target]?.();
  if (!files) throw new Error(`The targets are ${Object.keys(TARGETS).join(", ")}.`);
  const zip = zipSync(files, { level: 9, mtime: FILE_DATE });
  const path = join(folder, `${project.name}-${project.version}-${target}.zip`);
  writeFileSync(path, zip);
  console.log(`${path}: ${(zip.length / 1e6).toFixed(1)} MB`);
}
