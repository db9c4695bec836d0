import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Allowance } from "./allowance.ts";

const comments = (count, text = "草") => Array(count).fill({ text });

beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => void vi.useRealTimers());

test("200 videos at once, and then an hour of 2,000 chats a second, are all judged", () => {
  const allowance = new Allowance();
  const videos = Array.from({ length: 200 }, () => allowance.take(comments(2500)));
  const seconds = Array.from({ length: 3600 }, () => {
    vi.advanceTimersByTime(1000);
    return allowance.take(comments(2000));
  });
  expect([...videos, ...seconds]).not.toContain(false);
});

test("a page that has used it all gets 2,500 a second, however long it was idle before", () => {
  const allowance = new Allowance();
  vi.advanceTimersByTime(3_600_000);
  expect(allowance.take(comments(600_000))).toBe(true);
  expect(allowance.take(comments(1, ""))).toBe(false);
  vi.advanceTimersByTime(1000);
  expect(allowance.take(comments(2501))).toBe(false);
  expect(allowance.take(comments(2500))).toBe(true);
});

test("a text counts once for every 75 characters", () => {
  expect(new Allowance().take(comments(300_001, "あ".repeat(75)))).toBe(true);
  expect(new Allowance().take(comments(300_001, "あ".repeat(76)))).toBe(false);
});
