import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { NoAnswerError } from "../core/errors.ts";
import { connect, messageChannel } from "./rpc.ts";

function pair(api, host = {}) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const closer = new AbortController();
  return {
    port1,
    closer,
    client: connect(messageChannel(port1, closer.signal), host),
    server: connect(messageChannel(port2), api),
  };
}

test("each end calls the other, and errors come back", async () => {
  const api = {
    double: async (n) => 2 * (await server.next(n)),
    fail: () => Promise.reject(new NoAnswerError("gone")),
  };
  const { client, server } = pair(api, { next: (n) => n + 1 });
  expect(await client.double(2)).toBe(6);
  expect(NoAnswerError.is(await client.fail().catch((error) => error))).toBe(true);
});

test("closing the channel fails open calls and later ones", async () => {
  const { client, closer } = pair({ hang: () => new Promise(() => {}) });
  const open = client.hang();
  closer.abort("closed");
  await expect(open).rejects.toThrow(NoAnswerError);
  await expect(client.hang()).rejects.toThrow("closed");
});

test("the other end can call only the functions on offer, and set nothing", async () => {
  const api = { ping: () => "pong" };
  const { client, port1 } = pair(api);
  const answered = [];
  port1.addEventListener("message", ({ data }) => answered.push(data.value));
  port1.postMessage({ id: "1", type: "SET", path: ["ping"], value: { type: "RAW", value: 1 } });
  port1.postMessage({ id: "2", type: "APPLY", path: ["toString"], argumentList: [] });
  port1.postMessage({ id: "3", type: "APPLY", path: ["ping", "toString"], argumentList: [] });
  await client.ping();
  expect(answered).toEqual(["pong"]);
});

test.each(["closed", "dropped"])("a %s connection keeps nothing alive", async (end) => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const open = () => {
    const closer = new AbortController();
    const listeners = [];
    const channel = { send() {}, listen: (receive) => listeners.push(receive), closed: closer.signal };
    if (end === "closed") closer.abort({ remote: connect(channel) });
    else connect(channel);
    return new WeakRef(listeners);
  };
  const held = open();
  await expect.poll(() => collectGarbage() ?? held.deref() === undefined, { timeout: 5000 }).toBe(true);
});
