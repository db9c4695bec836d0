import type { Broadcast } from "../site/live/broadcast.ts";
import { type ChatDraft, LIVE_URL, LiveServer, VIEWER } from "../site/live/index.ts";
import { test as base, expect } from "./fixtures.ts";

declare global {
  interface Window {
    chats: { text: string }[];
  }
}

interface Live {
  broadcast: Broadcast;
  /** The chats that have reached the page. */
  texts(): Promise<string[]>;
  open(query?: string): Promise<void>;
  /** Sends chats, and gives those that reach the page. */
  passed(...drafts: (ChatDraft | string)[]): Promise<string[]>;
}

/** Tests that have a stand-in broadcast too. */
export const test = base.extend<{ server: LiveServer; live: Live }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await LiveServer.start();
    await use(server);
    server.close();
  },
  browserArgs: ({ server }, use) => use(server.browserArgs),
  live: async ({ server, context, page }, use) => {
    await server.admit(context);
    await page.addInitScript("window.chats = []; window.onLiveChat = (chat) => window.chats.push(chat);");
    const { broadcast } = server;
    const texts = () => page.evaluate(() => window.chats.map(({ text }) => text));
    let marks = 0;
    await use({
      broadcast,
      texts,
      async open(query = "?blind") {
        await page.goto(LIVE_URL + query);
        if (query !== "?idle" && broadcast.status === "ON_AIR")
          await expect.poll(() => broadcast.segment(1).readers).toBe(1);
      },
      async passed(...drafts) {
        await page.evaluate(() => window.chats.splice(0).length);
        // The viewer's own chat always passes, and so marks the end.
        const mark = `mark ${++marks}`;
        broadcast.say(...drafts, { text: mark, user: VIEWER.hashedUserId });
        await page.waitForFunction((mark) => window.chats.at(-1)?.text === mark, mark, { polling: 10 });
        return (await texts()).slice(0, -1);
      },
    });
  },
});
