import { signal } from "@preact/signals-core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LiveStreams } from "./live-streams.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function load(program) {
  const streams = new LiveStreams(signal(program));
  streams.notePageLoaded();
  vi.runAllTimers();
  return streams;
}

test("only a broadcast that is on air misses its segments, history or not", () => {
  const onAir = load({});
  onAir.noteHistory();
  expect(onAir.areMissing.value).toBe(true);
  for (const program of [{ offAir: "notBegun" }, { offAir: "ended" }, undefined]) {
    expect(load(program).areMissing.value).toBe(false);
  }
});

test("a broadcast that begins while the page is open stops only when no segment follows the last", () => {
  const streams = load({ offAir: "notBegun" });
  expect(streams.lull.value).toBe("notBegun");
  for (const count of [1, 0, 1]) streams.noteOpenSegments(count);
  vi.runAllTimers();
  expect(streams.lull.value).toBeUndefined();
  streams.noteOpenSegments(0);
  vi.runAllTimers();
  expect([streams.lull.value, streams.areMissing.value]).toEqual(["stopped", false]);
});
