import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_COMMENTS, TooLargeError } from "./limits.ts";
import { dropComments, isErrorReply, readComments, threadsOf } from "./reply.ts";

const entries = fc.oneof(
  { weight: 5, arbitrary: fc.record({ body: fc.string(), no: fc.nat(), unknownField: fc.jsonValue() }) },
  fc.jsonValue(),
);
const replies = fc
  .array(
    fc.oneof(fc.record({ id: fc.string(), fork: fc.string(), comments: fc.array(entries) }), fc.jsonValue()),
  )
  .map((threads) => JSON.stringify({ meta: { status: 200 }, data: { threads, voltageZone: {} } }));

test("dropping nothing returns the reply unchanged", () => {
  fc.assert(
    fc.property(replies, (json) => {
      const reply = JSON.parse(json);
      dropComments(threadsOf(reply), []);
      expect(JSON.stringify(reply)).toBe(json);
    }),
  );
});

test("dropping removes exactly those comments, whatever else the reply holds", () => {
  fc.assert(
    fc.property(replies, fc.array(fc.nat(20)), (json, indices) => {
      const threads = threadsOf(JSON.parse(json));
      const expected = readComments(threads).filter((_, index) => !indices.includes(index));
      dropComments(threads, indices);
      expect(readComments(threads)).toEqual(expected);
    }),
  );
});

test("null and missing fields read as neutral values", () => {
  const threads = threadsOf({
    data: { threads: [{ comments: [{ body: "草", commands: null, score: null }, { body: null }] }] },
  });
  expect(readComments(threads)).toEqual([
    {
      thread: "",
      fork: "",
      no: 0,
      vposMs: 0,
      text: "草",
      commands: [],
      userId: "",
      ngScore: 0,
      nicoru: 0,
      isMine: false,
    },
  ]);
});

test("an error reply is told apart from an unknown shape", () => {
  expect(isErrorReply({ meta: { status: 400, errorCode: "EXPIRED_TOKEN" } })).toBe(true);
  expect(isErrorReply({ meta: { status: 200 }, data: { lists: [] } })).toBe(false);
  expect(threadsOf({ meta: { status: 200 }, data: { lists: [] } })).toBeUndefined();
});

test("a reply past the limit is refused", () => {
  expect(() => readComments([{ comments: new Array(MAX_COMMENTS + 1) }])).toThrow(TooLargeError);
});
