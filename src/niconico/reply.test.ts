import fc from "fast-check";
import { expect, test } from "vitest";
import { siteComment } from "./comment.ts";
import { MAX_COMMENTS, TooLargeError } from "./limits.ts";
import { deliveryOf, parseReply, UnknownReplyError } from "./reply.ts";

const entries = fc.oneof(
  { weight: 5, arbitrary: fc.record({ body: fc.string(), no: fc.nat(), unknownField: fc.jsonValue() }) },
  fc.jsonValue(),
);
const replies = fc
  .array(
    fc.oneof(fc.record({ id: fc.string(), fork: fc.string(), comments: fc.array(entries) }), fc.jsonValue()),
  )
  .map((threads) => JSON.stringify({ meta: { status: 200 }, data: { threads, voltageZone: {} } }));

const bytes = (reply) => new TextEncoder().encode(typeof reply === "string" ? reply : JSON.stringify(reply));
const open = async (body, quoted = []) => deliveryOf(await parseReply(body), quoted);

test("dropping nothing returns the reply unchanged", async () => {
  await fc.assert(
    fc.asyncProperty(replies, async (json) => {
      expect(new TextDecoder().decode(await (await open(bytes(json))).without([]))).toBe(json);
    }),
  );
});

test("dropping removes exactly those comments, whatever else the reply holds", async () => {
  await fc.assert(
    fc.asyncProperty(replies, fc.array(fc.nat(20)), async (json, indices) => {
      const { comments, without } = await open(bytes(json));
      expect((await open(await without(indices))).comments).toEqual(
        comments.filter((_, index) => !indices.includes(index)),
      );
    }),
  );
});

test("a long list is written as a short one is", async () => {
  const comments = Array.from({ length: 6001 }, (_, no) => ({ no, body: `"${no}"` }));
  const replyOf = (some) => ({ data: { threads: [{ comments: some }, { comments: [] }] } });
  const filtered = await (await open(bytes(replyOf(comments)))).without([0]);
  expect(new TextDecoder().decode(filtered)).toBe(JSON.stringify(replyOf(comments.slice(1))));
});

test("null and missing fields read as neutral values", async () => {
  const threads = [{ comments: [{ body: "草", commands: null, score: null }, { body: null }] }];
  expect((await open(bytes({ data: { threads } }))).comments).toEqual([
    siteComment({ text: "草", fork: "" }),
  ]);
});

test("forks, quoted threads and commands are put in the judge's terms", async () => {
  const threads = [
    { id: 1, fork: "owner", comments: [{ body: "a", commands: ["shita", "ue"] }] },
    { id: 2, fork: "easy", comments: [{ body: "b", commands: ["FULL"] }] },
  ];
  expect((await open(bytes({ data: { threads } }), ["2"])).comments).toMatchObject([
    { isUploaders: true, sources: [], position: "bottom", hasArtLayout: false },
    { isUploaders: false, sources: ["easy", "quoted"], position: "scrolling", hasArtLayout: true },
  ]);
});

test("an error reply is told apart from an unknown shape", async () => {
  expect(await parseReply(bytes({ meta: { status: 400, errorCode: "EXPIRED_TOKEN" } }))).toBeUndefined();
  await expect(parseReply(bytes({ meta: { status: 200 }, data: { lists: [] } }))).rejects.toThrow(
    UnknownReplyError,
  );
});

test("a reply past the limit is refused", async () => {
  const threads = [{ comments: new Array(MAX_COMMENTS + 1) }];
  await expect(parseReply(bytes({ data: { threads } }))).rejects.toThrow(TooLargeError);
});
