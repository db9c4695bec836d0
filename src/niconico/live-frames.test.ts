import fc from "fast-check";
import { expect, test } from "vitest";
import { chatMessage, encodeHistory, encodeSegment } from "../../e2e/site/live/frames.ts";
import { FrameCutter, joinBytes, MAX_FRAME_BYTES } from "./live-frames.ts";

const hex = (text) => Uint8Array.from(Buffer.from(text.replaceAll(" ", ""), "hex"));
const chatsOf = (bytes, kind = "segment") => new FrameCutter(kind).push(bytes).map(({ chat }) => chat);

// Encoded with protobufjs against Dwango's own schema.
const CHAT = hex(
  "29 0a 12 0a 02 6d 31 12 06 08 80 d9 db d9 06 1a 04 0a 02 08 01 12 13 0a 11 0a 03 e8 8d 89 18 d2 09 32 03 61 3a 78 3a 00 40 07",
);
const FLUSHED = hex("02 28 00");
const VIEW_ENTRY = hex("08 22 06 08 a0 d9 db d9 06");

test("frames made with the site's schema are read", () => {
  const chat = { id: "m1", no: 7, vposMs: 12_340, text: "草", commands: ["184"] };
  expect(new FrameCutter("segment").push(joinBytes([CHAT, FLUSHED, VIEW_ENTRY]))).toEqual([
    { bytes: CHAT, chat: { ...chat, rawUserId: "", hashedUserId: "a:x", isOverflowed: false } },
    { bytes: FLUSHED },
    { bytes: VIEW_ENTRY },
  ]);
});

test("the stand-in encodes those frames to the same bytes", () => {
  const meta = { id: "m1", at: { seconds: 1_798_761_600 }, origin: hex("0a 02 08 01") };
  const chat = { ...chatMessage(7, { text: "草", vposMs: 12_340, user: "a:x" }), meta };
  expect([...encodeSegment([chat, { signal: 0 }])]).toEqual([...CHAT, ...FLUSHED]);
});

test("overflowed and forwarded chats are chats, and an unknown message is not", () => {
  const messages = ["overflowedChat", "forwardedChat", "invented"].map((as) =>
    chatMessage(1, { text: as, as }),
  );
  const textsOf = (chats) => chats.map((chat) => chat?.text);
  const wanted = ["overflowedChat", "forwardedChat", undefined];
  expect(textsOf(chatsOf(encodeSegment(messages)))).toEqual(wanted);
  expect(textsOf(chatsOf(encodeHistory(messages), "history"))).toEqual([...wanted, undefined]);
});

test("modifiers become the commands that rules know from videos", () => {
  const commands = ["ue", "big", "red2", "mincho", "_live"];
  const rgb = { message: { chat: { modifier: { rgb: { r: 255, b: 10 } } } } };
  const [named, coloured] = chatsOf(encodeSegment([chatMessage(1, { text: "a", commands, user: 42 }), rgb]));
  expect(named).toMatchObject({ commands, rawUserId: "42" });
  expect(coloured.commands).toEqual(["184", "#ff000a"]);
});

test.each([
  ["an illegal tag", hex("02 00 00")],
  ["a field longer than its frame", hex("02 12 7f")],
])("a frame with %s costs only itself", (_, bad) => {
  const frames = new FrameCutter("segment").push(joinBytes([CHAT, bad, CHAT]));
  expect(frames).toMatchObject([
    { chat: { text: "草" } },
    { bytes: bad, isUnreadable: true },
    { chat: { text: "草" } },
  ]);
});

test.each([
  ["an endless length", hex("ff ff ff ff ff ff ff ff ff ff ff")],
  ["a length past the limit", encodeSegment([{ state: Buffer.alloc(MAX_FRAME_BYTES) }]).subarray(0, 3)],
])("after %s everything passes at once, unread", (_, bad) => {
  const cutter = new FrameCutter("segment");
  const frames = [...cutter.push(joinBytes([CHAT, bad])), ...cutter.push(CHAT)];
  expect(frames.map(({ chat }) => chat?.text)).toEqual(["草", undefined, undefined]);
  expect(joinBytes(frames.map(({ bytes }) => bytes))).toEqual(joinBytes([CHAT, bad, CHAT]));
});

test("whatever the bytes, all come out in order, and chunking changes no chat", () => {
  const messages = ["a", "bb", "草"].map((text, no) => chatMessage(no, { text, commands: ["ue"] }));
  const valid = { segment: encodeSegment(messages), history: encodeHistory(messages) };
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  const kinds = fc.constantFrom("segment", "history");
  fc.assert(
    fc.property(
      kinds,
      damage,
      fc.uint8Array(),
      fc.integer({ min: 1, max: 40 }),
      (kind, edits, tail, size) => {
        const bytes = joinBytes([valid[kind], tail]);
        for (const [at, value] of edits) bytes[at % bytes.length] = value;
        const cutter = new FrameCutter(kind);
        const frames = [];
        for (let at = 0; at < bytes.length; at += size)
          frames.push(...cutter.push(bytes.slice(at, at + size)));
        frames.push(...cutter.flush());
        expect(Buffer.concat(frames.map((frame) => frame.bytes)).equals(bytes)).toBe(true);
        expect(frames.flatMap(({ chat }) => chat ?? [])).toEqual(chatsOf(bytes, kind).filter(Boolean));
      },
    ),
    { numRuns: 1000 },
  );
});
