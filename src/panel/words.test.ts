import { expect, test } from "vitest";
import { suggestWords } from "./words.ts";

test("it suggests each word once, without particles or marks", () => {
  expect(suggestWords("カレーの香り、カレーは猫も好き！ w")).toEqual(["カレー", "香り", "猫", "好き"]);
  expect(suggestWords("！？")).toEqual([]);
});
