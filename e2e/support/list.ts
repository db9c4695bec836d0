import type { Frame, Page } from "@playwright/test";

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
