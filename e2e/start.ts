/** `npm start [-- FILE | --live]`: opens a browser with the extension on a stand-in video or broadcast. */
import { basename, resolve } from "node:path";
import { COOKING, commentsOf, StandInSite } from "./site/index.ts";
import { LIVE_URL, LiveServer, playSample } from "./site/live/index.ts";
import { readDrafts } from "./support/drafts.ts";
import { launch, type Session } from "./support/session.ts";

const headless = process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

async function openBrowser(site: StandInSite, args: string[] = []): Promise<Session> {
  if (headless) console.log("There is no display, so the browser runs headless.");
  // --test-type drops the warning bar about the flags that keep the browser offline.
  const session = await launch({ site, headless, args: ["--window-size=1360,900", "--test-type", ...args] });
  session.context.on("close", () => process.exit());
  session.page.on("close", () => session.context.close());
  return session;
}

async function playVideo(file: string | undefined): Promise<void> {
  const site = new StandInSite();
  // npm runs scripts in the package's folder, and names the caller's in INIT_CWD.
  const video = file
    ? site.add({
        title: basename(file),
        comments: await readDrafts(resolve(process.env.INIT_CWD ?? "", file)),
      })
    : COOKING;
  const { page, watch } = await openBrowser(site);
  await watch.open(video.id);
  await page.bringToFront();
  const sent = commentsOf(video.reply).length;
  const received = commentsOf(await watch.reply()).length;
  console.log(`Playing "${video.title}" on a stand-in for ${page.url()}. Nothing leaves this machine.`);
  console.log(`The page received ${received} of ${sent} comments; Komefurui hid ${sent - received}.`);
}

async function playBroadcast(): Promise<void> {
  const server = await LiveServer.start();
  const { context, page } = await openBrowser(new StandInSite(), server.browserArgs);
  await server.admit(context);
  playSample(server.broadcast);
  await page.goto(LIVE_URL);
  await page.bringToFront();
  console.log(`Playing a broadcast on a stand-in for ${page.url()}. Nothing leaves this machine.`);
}

async function start([file, ...extra]: string[]): Promise<void> {
  const isLive = file === "--live";
  if (extra.length > 0 || (file?.startsWith("-") && !isLive))
    throw new Error("Usage: npm start [-- FILE | --live]");
  await (isLive ? playBroadcast() : playVideo(file));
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
