import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The command line's libraries are installed by npm, each with its own licence. */
const NOT_IN_EXTENSION = /^(cli|files)\b|node-platform|\.test\.|testing\.ts/;
/** The build replaces this one's dependencies with its own prebuilt bundle. */
const PREBUILT = "onnxruntime-web";

interface Manifest {
  version: string;
  license: string;
  repository?: string | { url: string };
  dependencies?: Record<string, string>;
}

const manifestOf = (name: string): Manifest =>
  JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8"));

/** The packages that the extension's source imports, and those that they depend on. */
function shippedPackages(): string[] {
  const names = new Set(
    readdirSync("src", { recursive: true, encoding: "utf8" })
      .filter((path) => /\.tsx?$/.test(path) && !NOT_IN_EXTENSION.test(path))
      .flatMap((path) => [
        ...readFileSync(join("src", path), "utf8").matchAll(
          /(?:from|import) "((?:@[\w-]+\/)?[a-z][\w-]*)["/]/g,
        ),
      ])
      .map(([, name]) => name as string),
  );
  for (const name of names) {
    if (name !== PREBUILT)
      for (const dependency of Object.keys(manifestOf(name).dependencies ?? {})) names.add(dependency);
  }
  return [...names].sort();
}

function noticeOf(name: string): string {
  const { version, license, repository } = manifestOf(name);
  const source = typeof repository === "object" ? repository.url : repository;
  // Some packages ship without their licence's text, and for those we keep it here.
  const texts = [`node_modules/${name}`, "scripts/licences"].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) =>
        folder.startsWith("scripts")
          ? file === `${name.replace("/", "-")}.txt`
          : /^(licen[cs]e|notice)/i.test(file),
      )
      .map((file) => readFileSync(join(folder, file), "utf8").trim()),
  );
  if (texts.length === 0) throw new Error(`${name} has no licence text: add one to scripts/licences`);
  return [`${name} ${version} (${license})`, `Source: ${source}`, "", ...texts].join("\n");
}

export function thirdPartyNotices(): string {
  const heading = "Komefurui includes the software below. MODEL_CARD.md credits the data behind its models.";
  return `${[heading, ...shippedPackages().map(noticeOf)].join(`\n\n${"=".repeat(78)}\n\n`)}\n`;
}
