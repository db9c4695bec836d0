import { fileURLToPath } from "node:url";
import type { Locator, Page, Worker } from "@playwright/test";

export function goToSection(options: Page, name: string): Promise<void> {
  return options.getByRole("navigation").getByRole("link", { name }).click();
}

export function ruleRows(options: Page): Locator {
  return options.getByRole("list", { name: "Your rules" }).getByRole("listitem");
}

/** Fills in the English form for a new rule, and submits it. */
export async function addRule(options: Page, pattern: string, type = "Word"): Promise<void> {
  const form = options.getByRole("region", { name: "Add a rule" });
  await form.getByLabel("Type").selectOption(type);
  await form.getByLabel("Pattern").fill(pattern);
  await form.getByLabel("Pattern").press("Enter");
}

/** The path of a file under src/. */
export function sourceFile(path: string): string {
  return fileURLToPath(new URL(`../../src/${path}`, import.meta.url));
}

/** All that the extension has stored. */
export async function readStorage(serviceWorker: Worker): Promise<Record<string, unknown>> {
  return JSON.parse(
    await serviceWorker.evaluate(async () => JSON.stringify(await chrome.storage.local.get())),
  );
}

export function writeStorage(serviceWorker: Worker, items: object): Promise<void> {
  return serviceWorker.evaluate((json) => chrome.storage.local.set(JSON.parse(json)), JSON.stringify(items));
}
