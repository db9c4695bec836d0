import { expect, test } from "vitest";
import { hide, show } from "../core/verdict.ts";
import { LiveArrivals } from "./live-arrivals.ts";

const SETTINGS = {};
const chat = (id, more) => ({ id, text: "草", isOverflowed: false, ...more });

/** `send` has a batch judged, each chat with `verdict`. `judged` lists what was. */
function open() {
  const arrivals = new LiveArrivals();
  const judged = [];
  const send = (chats, verdict, settings = SETTINGS) =>
    arrivals.findHidden(chats, settings, async (arrival, positions) => {
      judged.push(...positions.map((position) => `${arrival} ${chats[position].id}`));
      const settled = await verdict;
      return settled ? positions.map(() => ({ verdict: settled })) : [];
    });
  return { send, judged };
}

test("a chat that comes again while it is being judged waits for that verdict", async () => {
  const { send, judged } = open();
  const slow = new Promise((resolve) => setTimeout(resolve, 0, hide("abuse")));
  const first = send([chat("a"), chat("a")], slow);
  const second = send([chat("b"), chat("a")], show("kept"));
  expect(await Promise.all([first, second])).toEqual([[0, 1], [1]]);
  expect(judged).toEqual(["first a", "first b"]);
});

test("a chat is judged again, apart, after a change of settings or if it got no scores", async () => {
  const { send, judged } = open();
  await send([chat("a")], show("unscored"));
  expect(await send([chat("a")], hide("abuse"))).toEqual([0]);
  expect(await send([chat("a")], show("kept"))).toEqual([0]);
  expect(await send([chat("a")], show("kept"), {})).toEqual([]);
  expect(judged).toEqual(["first a", "again a", "again a"]);
});

test("chats are the same only by id and text, and overflowed ones stand apart", async () => {
  const { send, judged } = open();
  const chats = [chat("a", { isOverflowed: true }), chat("a"), chat("a", { text: "w" }), chat(""), chat("")];
  await send(chats, show("kept"));
  expect(judged).toEqual(["first a", "first a", "first ", "first ", "overflowed a"]);
});

test("a failed judgement passes its chats, and they get another", async () => {
  const { send } = open();
  expect(await send([chat("a")], undefined)).toEqual([]);
  expect(await send([chat("a")], hide("abuse"))).toEqual([0]);
});
