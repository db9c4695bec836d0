import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "./schema.ts";
import { undoRestore } from "./undo-restore.ts";

const stored = (words, profile, settings = {}) => ({
  settings: { ...DEFAULT_SETTINGS, ...settings, profile: { ...DEFAULT_SETTINGS.profile, ...profile } },
  rules: words.map((word) => ({ id: word, type: "word", action: "block", pattern: word })),
});

test("undoing a restore keeps what the viewer did after it", () => {
  const before = stored(["old"], { coverage: 70 }, { lightMode: true });
  const restored = stored(["saved"], { coverage: 30 });
  expect(undoRestore(before, restored, restored)).toEqual(before);

  const now = stored(["saved", "later"], { coverage: 30, strictness: "strict" }, { enabled: false });
  expect(undoRestore(before, restored, now)).toEqual(
    stored(["old", "later"], { coverage: 70, strictness: "strict" }, { lightMode: true, enabled: false }),
  );
});
