import { expect, type Frame, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";

export const LIST_PATH = "/src/panel/index.html";

/** Opens the comment list, by the player's button unless told otherwise, and returns its frame. */
export async function openList(
  page: Page,
  open = () => page.locator("komefurui-button button").click(),
): Promise<Frame> {
  const [frame] = await Promise.all([
    page.waitForEvent("framenavigated", (candidate) => candidate.url().endsWith(LIST_PATH)),
    open(),
  ]);
  await frame.getByRole("tablist").waitFor();
  return frame;
}

export function button(scope: Page | Frame | Locator, name: string): Locator {
  return scope.getByRole("button", { name, exact: true });
}

/** The row of the comment at a time such as "0:03". It is found while veiled too. */
export function rowAt(list: Frame, time: string): Locator {
  return list.getByRole("listitem").filter({ hasText: new RegExp(`^${time} `) });
}

/** Runs axe in both themes. Its own Playwright helper cannot find a frame in a closed shadow root. */
export async function expectAccessible(list: Frame): Promise<void> {
  await list.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await list.page().emulateMedia({ colorScheme });
    await list.waitForFunction((one) => matchMedia(`(prefers-color-scheme: ${one})`).matches, colorScheme);
    expect(await list.evaluate("axe.run().then(({ violations }) => violations)")).toEqual([]);
  }
}
