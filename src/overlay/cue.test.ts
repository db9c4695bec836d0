import { expect, test } from "vitest";
import { siteComment } from "../niconico/comment.ts";
import { NO_NG_LISTS } from "../niconico/site-ng.ts";
import { toCue } from "./cue.ts";

const cueOf = (fields, ng = {}) =>
  toCue(siteComment({ vposMs: 10_000, text: "", ...fields }), 0, {
    ...NO_NG_LISTS,
    ...ng,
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

test("the site's NG lists restyle viewers' comments and not the uploader's", () => {
  const ng = {
    viewer: [{ type: "command", source: "big" }],
    uploader: [{ source: "a.", destination: "$&" }],
  };
  const fields = { text: "A. ab", commands: ["BIG", "red"] };
  expect(cueOf(fields, ng).comment).toMatchObject({ content: "$& ab", mail: ["red"] });
  expect(cueOf({ ...fields, fork: "owner" }, ng).comment).toMatchObject({
    content: "A. ab",
    mail: ["BIG", "red"],
  });
});
