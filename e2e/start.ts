/** `npm start [-- FILE]`: opens a browser with the extension on the stand-in watch page. */
import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { COOKING, commentsOf, type Reply, StandInSite } from "./site/index.ts";
import { warmEngine } from "./support/extension.ts";
import { launch } from "./support/session.ts";

const MAX_WARM_UP_MS = 20_000;

const ReplyFile = v.looseObject({
  data: v.looseObject({
    threads: v.array(
      v.looseObject({
        id: v.union([v.string(), v.number()]),
        fork: v.string(),
        comments: v.array(
          v.looseObject({ body: v.string(), vposMs: v.number(), commands: v.array(v.string()) }),
        ),
      }),
    ),
  }),
});

async function readReply(path: string): Promise<Reply> {
  try {
    const parsed = JSON.parse(new TextDecoder().decode(await readFile(path)));
    const [issue] = v.safeParse(ReplyFile, parsed).issues ?? [];
    if (issue)
      throw new Error(`not a /v1/threads reply (at ${v.getDotPath(issue) ?? "the top"}: ${issue.message})`);
    return parsed;
  } catch (cause) {
    throw new Error(`Cannot play ${path}: ${(cause as Error).message}`);
  }
}

async function start([file, ...extra]: string[]): Promise<void> {
  if (extra.length > 0 || file?.startsWith("-")) throw new Error("Usage: npm start [-- FILE]");
  const site = new StandInSite();
  // npm runs scripts in the package's folder, and names the caller's in INIT_CWD.
  const video = file
    ? site.add({ title: basename(file), reply: await readReply(resolve(process.env.INIT_CWD ?? "", file)) })
    : COOKING;

  const headless = process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
  if (headless) console.log("There is no display, so the browser runs headless.");
  const { context, page, watch, serviceWorker } = await launch({
    site,
    headless,
    args: ["--window-size=1360,900"],
  });
  context.on("close", () => process.exit());
  page.on("close", () => context.close());

  // A browser that is still starting up could miss the filter's deadline on its very first video.
  await Promise.race([warmEngine(await serviceWorker()), sleep(MAX_WARM_UP_MS)]);
  await watch.open(video.id);
  await page.bringToFront();
  const sent = commentsOf(video.reply).length;
  const received = commentsOf(await watch.reply()).length;
  console.log(`Playing "${video.title}" on a stand-in for ${page.url()}. Nothing leaves this machine.`);
  console.log(`The page received ${received} of ${sent} comments; Komefurui hid ${sent - received}.`);
  console.log(
    headless
      ? "Press Ctrl+C to stop."
      : "Komefurui is in the toolbar's extensions menu. Close the window to stop.",
  );
}

start(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
