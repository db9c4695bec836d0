import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, type Worker } from "@playwright/test";
import { readStorage } from "./options.ts";

export function openTab(popup: Page, name: string): Promise<void> {
  return popup.getByRole("tab", { name }).click();
}

/** Opens one part of the tab on this video's comments. */
export async function openPart(popup: Page, name: string): Promise<void> {
  await popup.getByRole("tab").nth(1).click();
  const heading = popup.getByRole("button", { name, exact: true });
  if ((await heading.getAttribute("aria-expanded")) === "false") await heading.click();
}

export async function storedSettings(serviceWorker: Worker): Promise<unknown> {
  const { settings } = await readStorage(serviceWorker);
  return (settings as { value: unknown } | undefined)?.value;
}

/** The popup is within Chrome's limit, and the open tab needs no scrolling. */
export async function expectFits(popup: Page): Promise<void> {
  expect(await popup.evaluate(() => document.body.scrollHeight)).toBeLessThanOrEqual(600);
  const overflow = await popup
    .getByRole("tabpanel")
    .evaluate((panel) => [panel.scrollWidth - panel.clientWidth, panel.scrollHeight - panel.clientHeight]);
  expect(overflow).toEqual([0, 0]);
}

export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  }
}
