import { expect, test } from "vitest";
import { deliveryOfChats, readProgram } from "./live-program.ts";
import { readHashedUserId } from "./live-site.ts";

const at = (path) => new URL(path, "https://live.nicovideo.jp");

test("the embedded data names the broadcast, or else the address does", () => {
  const data = JSON.stringify({ program: { nicoliveProgramId: "lv1", title: "t" }, user: { id: "7" } });
  expect(readProgram(at("/watch/user/2"), data)).toMatchObject({ video: { id: "lv1" }, viewerId: "7" });
  for (const bad of [undefined, "{", "null", '{"program":3}']) {
    expect(readProgram(at("/watch/lv2"), bad).video.id).toBe("lv2");
  }
  expect(readProgram(at("/ranking"), data)).toBeUndefined();
});

test("tags and status are read, and an unknown shape of either costs nothing else", () => {
  const read = (more) =>
    readProgram(at("/watch/lv2"), JSON.stringify({ program: { nicoliveProgramId: "lv1", ...more } }));
  expect(read({ status: "RELEASED", tag: { list: [{ text: "料理" }] } })).toMatchObject({
    video: { tags: ["料理"] },
    offAir: "notBegun",
  });
  expect(read({ status: "constructor", tag: { list: [3] } })).toEqual({
    video: { id: "lv1", title: "", tags: [] },
  });
});

test("only messageServer gives the viewer's id", () => {
  expect(readHashedUserId('{"type":"messageServer","data":{"hashedUserId":"a:x"}}')).toBe("a:x");
  for (const other of ['{"type":"messageServer"}', "messageServer", '{"type":"ping"}', new Uint8Array()]) {
    expect(readHashedUserId(other)).toBeUndefined();
  }
});

test("a viewer who is logged out owns no chat", () => {
  expect(deliveryOfChats([{ rawUserId: "", hashedUserId: "a:x" }], [undefined, ""]).comments[0].isMine).toBe(
    false,
  );
});
