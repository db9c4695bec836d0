import type { Locator, Page } from "@playwright/test";
import { type DrawnComment, type PageProbe, type Reply, watchUrl } from "../site/index.ts";

export interface OpenOptions {
  /** Seconds into the video. */
  from?: number;
  paused?: boolean;
  /** false: return without waiting for the comments. */
  wait?: boolean;
}

/** Drives the stand-in watch page, and reads what it received and drew. */
export class WatchPage {
  readonly video: Locator;
  readonly stage: Locator;
  readonly canvas: Locator;

  constructor(readonly page: Page) {
    this.video = page.locator('video[data-name="video-content"]');
    this.stage = page.locator(':not([data-playlist-state="standby"]) > [data-name="stage"]');
    this.canvas = page.locator('[data-name="comment"] > canvas');
  }

  /** Loads the video's page afresh. */
  async open(videoId: string, { from, paused, wait = true }: OpenOptions = {}): Promise<void> {
    const url = new URL(watchUrl(videoId, from));
    if (paused) url.searchParams.set("paused", "");
    await this.page.bringToFront();
    await this.page.goto(url.href);
    if (wait) await this.waitForComments();
  }

  async openShort(id: string): Promise<void> {
    await this.page.goto(`${watchUrl(id).replace("/watch/", "/shorts/")}?paused`);
    await this.waitForComments(id);
  }

  /** Moves to the next or the previous short, which has this id. */
  async swipe(step: 1 | -1, id: string): Promise<void> {
    await this.page.getByRole("button", { name: step > 0 ? "次のショート" : "前のショート" }).click();
    await this.waitForComments(id);
  }

  /** Follows the page's link to a video, without a page load. */
  async goTo(videoId: string, { wait = true } = {}): Promise<void> {
    await this.link(videoId).dispatchEvent("click");
    if (wait) await this.waitForComments(videoId);
  }

  /** Hovers over a link until the preview's comments have arrived, and returns that reply. */
  async preview(videoId: string): Promise<unknown> {
    const earlier = (await this.received()).length;
    await this.link(videoId).hover();
    const answer = await this.page.waitForFunction(
      (skip) => window.standIn.received.slice(skip).find(({ preview }) => preview),
      earlier,
    );
    await this.page.mouse.move(0, 0);
    return (await answer.jsonValue())?.body;
  }

  link(videoId: string): Locator {
    return this.page.locator(`a[href="/watch/${videoId}"]`);
  }

  async waitForComments(videoId?: string): Promise<void> {
    await this.page.waitForFunction(
      (id) => !!window.standIn?.reply && (!id || window.standIn.videoId === id),
      videoId,
    );
  }

  /** Posts a comment at the playhead, and waits for the page to fetch all comments again. */
  async post(body: string, commands = ""): Promise<void> {
    await this.page.getByLabel("コマンド").fill(commands);
    await this.page.getByLabel("コメント入力").fill(body);
    await this.page.getByRole("button", { name: "コメントする" }).click();
    await this.page.waitForFunction(
      (posted) => window.standIn.drawn.some((c) => c.isMyPost && c.body === posted),
      body,
    );
  }

  /** Sets the site's shared-NG level, which applies from the next reply. Needs a page of the site open. */
  async setNgLevel(level: "none" | "low" | "middle" | "high"): Promise<void> {
    await this.page.evaluate(
      (data) => localStorage.setItem("nvpc:watch", JSON.stringify({ data: { ngScoreThreshold: { data } } })),
      level,
    );
  }

  play(): Promise<void> {
    return this.video.evaluate((video: HTMLVideoElement) => video.play());
  }

  pause(): Promise<void> {
    return this.video.evaluate((video: HTMLVideoElement) => video.pause());
  }

  async seek(seconds: number): Promise<void> {
    await this.video.evaluate((video: HTMLVideoElement, time) => {
      video.currentTime = time;
      return new Promise((resolve) =>
        video.addEventListener("seeked", () => requestAnimationFrame(resolve), { once: true }),
      );
    }, seconds);
  }

  currentTime(): Promise<number> {
    return this.video.evaluate((video: HTMLVideoElement) => video.currentTime);
  }

  async reply(): Promise<Reply> {
    await this.waitForComments();
    return this.#read("reply") as Promise<Reply>;
  }

  received(): Promise<PageProbe["received"]> {
    return this.#read("received");
  }

  /** Everything the site's canvas draws in the course of the video. The overlay is not counted. */
  drawn(): Promise<DrawnComment[]> {
    return this.#read("drawn");
  }

  async drawnTexts(): Promise<string[]> {
    return (await this.drawn()).map(({ text }) => text);
  }

  onScreen(): Promise<DrawnComment[]> {
    return this.#read("onScreen");
  }

  playerEvents(): Promise<string[]> {
    return this.#read("playerEvents");
  }

  /** Goes through JSON, which is many times faster than Playwright's own serialiser on a whole video. */
  async #read<K extends keyof PageProbe>(key: K): Promise<PageProbe[K]> {
    return JSON.parse(await this.page.evaluate((name) => JSON.stringify(window.standIn[name]), key));
  }
}
