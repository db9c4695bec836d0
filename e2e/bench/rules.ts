import { setTimeout as sleep } from "node:timers/promises";
import { storeRules } from "../support/extension.ts";
import type { Inputs } from "./inputs.ts";
import { median, repeat } from "./numbers.ts";
import { Rig } from "./rig.ts";
import { TYPICAL } from "./videos.ts";

const WORDS = 10_000;
const REGEXES = 1000;

/** Shapes that viewers' lists really have. */
const REGEX_SHAPES: ((a: string, b: string) => string)[] = [
  (a, b) => `${a}.*${b}`,
  (a, b) => `^(${a}|${b})+$`,
  (a, b) => `${a}[ー〜!！]{2,}|${b}$`,
  (a, b) => `(?<!${a})${b}w*`,
];

/** Made of pieces of the comments themselves, so that many of them match or nearly match. */
function makeRules(inputs: Inputs): object[] {
  const pieces = inputs
    .distinct(3 * WORDS)
    .map(({ body }) => body.replace(/[^\p{L}]/gu, ""))
    .map((letters) => letters.slice(Math.max(0, letters.length / 2 - 2), letters.length / 2 + 2))
    .filter(({ length }) => length >= 3);
  const piece = (index: number) => pieces[index % pieces.length] ?? "";
  const words = Array.from({ length: WORDS }, (_, i) => ({ type: "word", pattern: piece(i) }));
  const regexes = Array.from({ length: REGEXES }, (_, i) => ({
    type: "regex",
    flags: i % 2 ? "i" : "",
    // One in fifty has no literal, and must run on every text.
    pattern:
      i % 50 === 0
        ? `^\\p{Script=Han}{${8 + i / 50}}`
        : REGEX_SHAPES[i % REGEX_SHAPES.length]?.(piece(WORDS + i).slice(0, 2), piece(WORDS + REGEXES + i)),
  }));
  return [...words, ...regexes];
}

/** What a huge rule list adds to a reply whose scores are cached, so that no model time hides it. */
export async function ruleCost(inputs: Inputs, rounds: number): Promise<object> {
  const rig = await Rig.start();
  const rules = makeRules(inputs);
  const added = await repeat(rounds, async (round) => {
    const video = inputs.video(TYPICAL, round);
    await storeRules(rig.serviceWorker, []);
    await rig.deliver(video);
    const without = await rig.deliver(video);
    await storeRules(rig.serviceWorker, rules);
    await sleep(1000);
    return (await rig.deliver(video)).replyMs - without.replyMs;
  });
  await rig.close();
  return { rules: { words: WORDS, regexes: REGEXES, added_ms: median(added) } };
}
