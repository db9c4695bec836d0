import { beforeEach, expect, test, vi } from "vitest";

let history: typeof import("./undo-history.ts");
let stored: string;

beforeEach(async () => {
  vi.resetModules();
  history = await import("./undo-history.ts");
  stored = "first";
});

function write(value, canSave = () => true) {
  const before = stored;
  const save = async (next) => {
    if (!canSave()) return false;
    stored = next;
    return true;
  };
  return history.perform({ message: value, apply: () => save(value), undo: () => save(before) });
}

const offered = () => history.offeredEdit.value?.message;

test("edits are undone latest first, also a repeated one", async () => {
  for (const value of ["second", "backup", "backup"]) await write(value);
  for (const value of ["backup", "second", "first", "first"]) {
    await history.undoLatest();
    expect(stored).toBe(value);
  }
  expect(offered()).toBeUndefined();
});

test("an edit that was not saved is not offered, and a failed undo can be tried again", async () => {
  let hasRoom = true;
  await write("second", () => hasRoom);
  hasRoom = false;
  expect(await write("third", () => hasRoom)).toBe(false);
  await history.undoLatest();
  expect([stored, offered()]).toEqual(["second", "second"]);
  hasRoom = true;
  await history.undoLatest();
  expect([stored, offered()]).toEqual(["first", undefined]);
});

test("an undo waits for the edit or undo that is still being saved", async () => {
  await write("second");
  await write("third");
  await Promise.all([write("fourth"), history.undoLatest(), history.undoLatest()]);
  expect([stored, offered()]).toEqual(["second", "second"]);
});

test("dismissing the bar keeps the history", async () => {
  await write("second");
  history.dismiss();
  expect(offered()).toBeUndefined();
  await write("third");
  await history.undoLatest();
  expect(offered()).toBe("second");
});
