import { makeReply, StandInSite, watchUrl } from "../site/index.ts";
import { launchFirefox, standInTab } from "../support/firefox.ts";
import { fetchComments, SERVE_CANNED_REPLY, THREAD } from "./delivery.ts";
import { checkAgainstFilter } from "./expected.ts";
import { type Inputs, warmUpVideos } from "./inputs.ts";
import { median, repeat } from "./numbers.ts";
import { FILTER_FLAGS, TITLE } from "./rig.ts";
import { TYPICAL } from "./videos.ts";

/** Its cache cannot be emptied from here, so each file is timed once, and texts that files share are read once. */
export async function inFirefox(inputs: Inputs, rounds: number): Promise<object> {
  const browser = await launchFirefox();
  try {
    const site = new StandInSite();
    const page = await standInTab(browser, site);
    await page.evaluateOnNewDocument(SERVE_CANNED_REPLY);
    const { id } = site.add({ genre: "anime", title: TITLE, reply: makeReply([], THREAD) });
    await page.goto(`${watchUrl(id)}?paused`);
    await page.waitForFunction(() => window.standIn?.reply);
    for (const comments of warmUpVideos(TYPICAL))
      await page.evaluate(fetchComments, JSON.stringify(makeReply(comments, THREAD)));

    const results = await repeat(Math.min(rounds, inputs.fileCount), async (round) => {
      const reply = makeReply(inputs.video(TYPICAL, round), THREAD);
      const delivery = await page.evaluate(fetchComments, JSON.stringify(reply));
      checkAgainstFilter(reply, delivery.receivedIds, FILTER_FLAGS);
      return delivery;
    });
    const [replyMs, stallMs] = [results.map((each) => each.replyMs), results.map((each) => each.stallMs)];
    return { firefox: { reply_ms: median(replyMs), longest_stall_ms: median(stallMs) } };
  } finally {
    await browser.close();
  }
}
