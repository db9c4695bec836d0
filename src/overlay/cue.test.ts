import { expect, test } from "vitest";
import { siteComment } from "../niconico/comment.ts";
import { endingBy, toCue } from "./cue.ts";

const cueOf = (fields, staging = {}) =>
  toCue(siteComment({ vposMs: 10_000, text: "", ...fields }), 0, {
    rewrites: [],
    translucent: [],
    ...staging,
  });

test.each([
  ["@10", "main", ["@10"]],
  ["@99999999", "main", ["@60"]],
  ["＠99999999", "owner", ["@3600"]],
  ["@1.2.3", "main", []],
  ["@0", "main", []],
])("the duration %s in the %s fork becomes %j", (command, fork, mail) => {
  const { comment, from, to } = cueOf({ commands: [command], fork });
  expect(comment.mail).toEqual(mail);
  expect(to).toBeGreaterThan(from);
});

test("the uploader's NG list rewrites viewers' comments only", () => {
  const staging = { rewrites: [{ source: "a.", destination: "$&" }] };
  const drawn = (fork) => cueOf({ text: "A. ab", fork }, staging).comment.content;
  expect([drawn("main"), drawn("owner")]).toEqual(["$& ab", "A. ab"]);
});

test("a translucent layer takes one fork of one thread", () => {
  const translucent = [{ thread: "1", fork: "main" }];
  const comments = [...translucent, { thread: "1", fork: "easy" }, { thread: "2", fork: "main" }];
  expect(comments.map((fields) => cueOf(fields, { translucent }).isTranslucent)).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  [10, [], 1000],
  [97, [], 9700],
  [98, [], 9700],
  [500, [], 9700],
  [95, ["@10"], 9000],
  [50, ["@600"], 0],
])("in 100 s, a comment at %i s with %j starts at vpos %i", (second, commands, vpos) => {
  const { comment, to } = endingBy(10_000, cueOf({ vposMs: second * 1000, commands, fork: "owner" }));
  expect(comment.vpos).toBe(vpos);
  expect(to).toBeLessThanOrEqual(10_000);
});
