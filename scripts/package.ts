// npm run package: a zip for each store, from the builds in dist/.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import project from "../package.json" with { type: "json" };
import { thirdPartyNotices } from "./notices.ts";

const [folder = "release"] = process.argv.slice(2);

const credits = {
  LICENSE: readFileSync("LICENSE"),
  "MODEL_CARD.md": readFileSync("models/komefurui/README.md"),
  "THIRD_PARTY_NOTICES.txt": Buffer.from(thirdPartyNotices()),
};

mkdirSync(folder, { recursive: true });
for (const browser of ["chrome", "firefox"]) {
  const build = join("dist", browser);
  const files = readdirSync(build, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(build, path).replaceAll(sep, "/"), readFileSync(path)]);
  const zip = zipSync({ ...Object.fromEntries(files), ...credits }, { level: 9 });
  const path = join(folder, `${project.name}-${project.version}-${browser}.zip`);
  writeFileSync(path, zip);
  console.log(`${path}: ${(zip.length / 1e6).toFixed(1)} MB`);
}
