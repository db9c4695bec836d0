import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** Google Chrome is left out: its branded builds ignore --load-extension. */
const NAMES = ["chromium", "chromium-browser"];

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** KOMEFURUI_CHROMIUM, else a Chromium on PATH, else Playwright's own, which is downloaded if missing. */
export function findChromium(): string {
  const chosen = process.env.KOMEFURUI_CHROMIUM;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`KOMEFURUI_CHROMIUM is set to ${chosen}, which does not exist.`);
    return chosen;
  }
  const onPath = findOnPath(NAMES);
  if (onPath) return onPath;
  if (!existsSync(chromium.executablePath())) installChromium();
  return chromium.executablePath();
}

function installChromium(): void {
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  try {
    execFileSync(process.execPath, [playwright, "install", "--no-shell", "chromium"], {
      stdio: ["ignore", 2, 2],
    });
  } catch (cause) {
    throw new Error(
      "No Chromium was found and Playwright could not download one. Install Chromium, or set KOMEFURUI_CHROMIUM to its path.",
      { cause },
    );
  }
}
