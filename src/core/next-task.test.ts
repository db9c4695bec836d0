import { afterEach, expect, test, vi } from "vitest";
import { mapWithPauses } from "./next-task.ts";

afterEach(() => vi.restoreAllMocks());

const ITEMS = Array.from({ length: 2000 }, (_, index) => index);

/** Whether any other task ran while the items were mapped, at this many milliseconds an item. */
async function letsOthersRun(msPerItem) {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const { port1, port2 } = new MessageChannel();
  let hasRun = false;
  port1.onmessage = () => (hasRun = true);
  port2.postMessage(null);
  const doubled = await mapWithPauses(ITEMS, (item) => {
    now += msPerItem;
    return item * 2;
  });
  port1.close();
  expect(doubled).toEqual(ITEMS.map((item) => item * 2));
  return hasRun;
}

test("long work lets other tasks run, and short work does not wait for them", async () => {
  expect(await letsOthersRun(1)).toBe(true);
  expect(await letsOthersRun(0)).toBe(false);
});
