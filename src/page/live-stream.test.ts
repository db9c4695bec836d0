import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { chatMessage, encodeHistory, encodeSegment } from "../../e2e/site/live/frames.ts";
import { REPLY_DEADLINE_MS } from "../messages/page.ts";
import { filterStream } from "./live-stream.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const frame = (text) => encodeSegment([chatMessage(1, { text })]);
const dropBad = async (chats) => chats.flatMap(({ text }, index) => (text.startsWith("bad") ? index : []));
const neverAnswer = (_chats, _since, stop) =>
  new Promise((resolve) => stop.addEventListener("abort", resolve));

/** A filtered stream with a page that reads it to the end, and the network's end of it. */
function open(judge, options = {}) {
  const start = vi.fn();
  const source = new ReadableStream({ start });
  const [network] = start.mock.lastCall;
  const stream = filterStream(source, { kind: "segment", ask: judge, onUnreadable() {}, ...options });
  const chunks = [];
  const page = { outcome: "open", bytes: () => Buffer.concat(chunks) };
  (async () => {
    for await (const chunk of stream) chunks.push(chunk);
  })().then(
    () => (page.outcome = "closed"),
    (error) => (page.outcome = error),
  );
  return { network, page };
}

test("split anywhere and judged in any order, a stream keeps all but its hidden chats, byte for byte", async () => {
  const chat = fc
    .record({
      text: fc.tuple(fc.constantFrom("bad", "ok"), fc.string({ unit: "grapheme", maxLength: 60 })),
      as: fc.constantFrom("chat", "overflowedChat", "forwardedChat", "invented"),
    })
    .map(({ text, as }) => ({
      message: { ...chatMessage(1, { text: text.join(""), as }), invented: 5 },
      isHidden: text[0] === "bad" && as !== "invented",
    }));
  const other = fc.oneof(fc.constant({}), fc.record({ state: fc.uint8Array({ maxLength: 300 }) }));
  const items = fc.array(fc.oneof(chat, fc.record({ message: other })), { maxLength: 20 });
  const kinds = fc.constantFrom(["segment", encodeSegment], ["history", encodeHistory]);
  const sizes = fc.infiniteStream(fc.integer({ min: 1, max: 200 }));
  const pauses = fc.infiniteStream(fc.nat(120));

  await fc.assert(
    fc.asyncProperty(items, kinds, sizes, pauses, async (items, [kind, encode], sizes, pauses) => {
      const judge = async (chats) => {
        await new Promise((resolve) => setTimeout(resolve, pauses.next().value));
        return dropBad(chats);
      };
      const { network, page } = open(judge, { kind });
      const encodeAll = (items) => encode(items.map(({ message }) => message));
      for (let rest = encodeAll(items); rest.length > 0; ) {
        const chunk = rest.subarray(0, sizes.next().value);
        network.enqueue(chunk);
        rest = rest.subarray(chunk.length);
        await vi.advanceTimersByTimeAsync(pauses.next().value / 4);
      }
      network.close();
      await vi.advanceTimersByTimeAsync(REPLY_DEADLINE_MS);
      expect(page.outcome).toBe("closed");
      expect(page.bytes().equals(encodeAll(items.filter(({ isHidden }) => !isHidden)))).toBe(true);
    }),
  );
});

test("with no answer, every chat passes within the deadline of its own arrival", async () => {
  const { network, page } = open(neverAnswer);
  const sent = [];
  for (let tick = 0; tick < 700; tick++) {
    sent.push(frame("bad"));
    network.enqueue(sent[tick]);
    await vi.advanceTimersByTimeAsync(10);
    const due = Buffer.concat(sent.slice(0, Math.max(0, tick - REPLY_DEADLINE_MS / 10)));
    expect(page.bytes().subarray(0, due.length).equals(due)).toBe(true);
  }
});

test.each([
  ["fails", () => Promise.reject(new Error())],
  ["answers nonsense", async () => [-1, 9, "length", null]],
])("a judge that %s drops nothing", async (_, judge) => {
  const { network, page } = open(judge);
  const bytes = Buffer.concat([frame("bad"), encodeSegment([{ signal: 0 }])]);
  network.enqueue(bytes);
  await vi.advanceTimersByTimeAsync(0);
  expect(page.bytes()).toEqual(bytes);
});

test("an error comes after the bytes that were held, an unfinished frame's too", async () => {
  const { network, page } = open(neverAnswer);
  const bytes = Buffer.concat([frame("ok"), frame("ok").subarray(0, 5)]);
  const error = new TypeError("network error");
  network.enqueue(bytes);
  await vi.advanceTimersByTimeAsync(1);
  network.error(error);
  await vi.advanceTimersByTimeAsync(REPLY_DEADLINE_MS);
  expect(page.bytes()).toEqual(bytes);
  expect(page.outcome).toBe(error);
});

test("the page's own abort does not wait for verdicts", async () => {
  const abort = new AbortController();
  const { network, page } = open(neverAnswer, { signal: abort.signal });
  network.enqueue(frame("ok"));
  await vi.advanceTimersByTimeAsync(1);
  abort.abort();
  network.error(abort.signal.reason);
  await vi.advanceTimersByTimeAsync(1);
  expect(page.outcome).toBe(abort.signal.reason);
});

test("the network is read only as the page reads, and is cancelled with the page's reason", async () => {
  const big = encodeSegment([chatMessage(1, { text: "ok".repeat(50_000) })]);
  const network = { pull: vi.fn((controller) => controller.enqueue(big)), cancel: vi.fn() };
  const source = new ReadableStream(network, { highWaterMark: 0 });
  const reader = filterStream(source, { kind: "segment", ask: neverAnswer }).getReader();
  await vi.advanceTimersByTimeAsync(1000);
  expect(network.pull).not.toHaveBeenCalled();

  void reader.read();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(network.pull.mock.calls.length * big.length).toBeLessThan(1_200_000);
  await reader.cancel("why");
  expect(network.cancel).toHaveBeenCalledWith("why");
});
