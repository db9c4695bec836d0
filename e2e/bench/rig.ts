import { setTimeout as sleep } from "node:timers/promises";
import type { Worker } from "@playwright/test";
import { PRESETS, type PresetName } from "../../src/settings/presets.ts";
import { type CommentDraft, makeReply, StandInSite } from "../site/index.ts";
import { askEngine, settledView, warmEngine } from "../support/engine.ts";
import { badgeText, storeSettings } from "../support/extension.ts";
import { launch, type Session } from "../support/session.ts";
import { type Delivery, fetchComments, SERVE_CANNED_REPLY, THREAD } from "./delivery.ts";
import { checkAgainstFilter } from "./expected.ts";
import { warmUpVideos } from "./inputs.ts";

export const TITLE = "第1話";
/** The same video, as the command line is told of it. */
export const FILTER_FLAGS = ["--genre", "anime", "--title", TITLE];

export interface Round extends Delivery {
  /** `replyMs`, unless the deadline was reached: then until BERT had finished. */
  finalMs: number;
  reachedDeadline: boolean;
}

/** The built extension in Chromium with a warm model, on a paused watch page. */
export class Rig {
  private constructor(
    readonly site: StandInSite,
    readonly session: Session,
    readonly serviceWorker: Worker,
  ) {}

  static async start(): Promise<Rig> {
    const site = new StandInSite();
    const session = await launch({ site, language: "en" });
    await session.page.addInitScript(SERVE_CANNED_REPLY);
    const rig = new Rig(site, session, await session.serviceWorker());
    await warmEngine(rig.serviceWorker);
    await session.watch.open(site.add({ genre: "anime", title: TITLE, reply: makeReply([], THREAD) }).id, {
      paused: true,
    });
    return rig;
  }

  /** Until V8 has optimised the tokenizer and the WASM, which a viewer's first video does. */
  async warmUp(size: number): Promise<void> {
    for (const comments of warmUpVideos(size)) await this.deliver(comments);
  }

  /** The engine empties its score cache whenever it is reconfigured. */
  async emptyCache(preset: PresetName = "light"): Promise<void> {
    const settings = { backend: "wasm", profile: PRESETS[preset] };
    // Else the last video's comments would be read again for the new preset.
    await this.deliver([]);
    await storeSettings(this.serviceWorker, { ...settings, lightMode: true });
    // The engine fetches what is stored when it is told of a change, so it must see each one.
    await sleep(200);
    await storeSettings(this.serviceWorker, settings);
    await sleep(200);
    const { cachedTexts } = await askEngine(this.serviceWorker);
    if (cachedTexts > 0) throw new Error(`The score cache still holds ${cachedTexts} texts.`);
  }

  /** A round from an empty cache, whose verdicts are checked. */
  async time(comments: CommentDraft[], preset: PresetName = "light"): Promise<Round> {
    await this.emptyCache(preset);
    const round = await this.deliver(comments);
    if (!round.reachedDeadline)
      checkAgainstFilter(makeReply(comments, THREAD), round.receivedIds, [
        ...FILTER_FLAGS,
        "--preset",
        preset,
      ]);
    return round;
  }

  async deliver(comments: CommentDraft[]): Promise<Round> {
    const delivery = await this.session.page.evaluate(
      fetchComments,
      JSON.stringify(makeReply(comments, THREAD)),
    );
    await sleep(50);
    const reachedDeadline = (await badgeText(this.serviceWorker)) === "!";
    const finalMs = reachedDeadline ? (await this.#whenFinal()) - delivery.startedAt : delivery.replyMs;
    return { ...delivery, finalMs, reachedDeadline };
  }

  /** The time at which the late scores were all in. */
  async #whenFinal(): Promise<number> {
    const { problem } = await settledView(this.serviceWorker);
    if (problem) throw new Error(`The extension failed: ${problem.cause}`);
    return Date.now();
  }

  close(): Promise<void> {
    return this.session.context.close();
  }
}
