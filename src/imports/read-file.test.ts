// Node has no FileReader, so the decoding itself is tested in the browser.
import { expect, test } from "vitest";
import { MAX_FILE_MB } from "./errors.ts";
import { isGarbled, readImportFile } from "./read-file.ts";

test.each([
  ["Shift_JIS", Buffer.from([0x91, 0x90]), true],
  ["UTF-16 with no byte order mark", Buffer.from("あい\n", "utf16le"), true],
  ["UTF-8 with one bad byte", Buffer.from([...Buffer.from("宣伝乙\n"), 0xff]), true],
  ["UTF-8 that blocks the replacement character", Buffer.from("宣伝乙\n\uFFFD"), false],
])("whether %s is garbled", (_, bytes, expected) => {
  expect(isGarbled(bytes.toString(), bytes.length)).toBe(expected);
});

test("a file past the size limit is refused unread", async () => {
  await expect(readImportFile({ size: MAX_FILE_MB * 2 ** 20 + 1 })).rejects.toMatchObject({
    reason: "tooLarge",
  });
});
