import { expect, test } from "vitest";
import { cutAround, isWholeWord, suggestWords } from "./words.ts";

test("it suggests each word once, without particles or marks", () => {
  expect(suggestWords("カレーの香り、カレーは猫も好き！ w")).toEqual(["カレー", "香り", "猫", "好き"]);
  expect(suggestWords("！？")).toEqual([]);
});

test("a text is cut around every copy of a word, and loses nothing", () => {
  expect(cutAround("猫と子猫と猫舌", ["猫", "猫舌"])).toEqual(["猫", "と子", "猫", "と", "猫舌"]);
  expect(cutAround("1x5 <b>1.5</b>", ["1.5", "犬"])).toEqual(["1x5 <b>", "1.5", "</b>"]);
  expect(cutAround("猫", [])).toEqual(["猫"]);
});

test("a lone kanji is a word, and a lone kana or letter is not", () => {
  expect(["猫", "い", "カ", "w", "ばか"].filter(isWholeWord)).toEqual(["猫", "ばか"]);
});
