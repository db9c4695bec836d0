import type { ReadonlySignal } from "@preact/signals-core";
import type { Video } from "../core/comment.ts";
import { messageOf } from "../core/errors.ts";
import { NO_PAST } from "../core/past.ts";
import type { Profile } from "../core/profile.ts";
import type { Row } from "../core/row.ts";
import { Judge } from "../judge/judge.ts";
import { LIVE_HURRY_MS } from "../messages/live.ts";
import { JUDGING_MS } from "../messages/page.ts";
import type { SiteComment } from "../niconico/comment.ts";
import type { StreamKind } from "../niconico/live-site.ts";
import { engine, profileOn } from "./state.ts";
import type { Warning } from "./warning.ts";

/** The judge is given this many earlier comments with each batch. */
const COMMENTS_BEFORE = 300;

const NO_HANDOVER: Judge["handover"] = { comments: [] };

/** Judges a run of chats batch by batch, each in the light of those before it. */
export class LiveJudge {
  readonly #video: ReadonlySignal<Video | undefined>;
  readonly #profile: ReadonlySignal<Profile | undefined>;
  readonly #unjudged: Warning;
  /** Floods and offenders depend on the order, so each batch is decided after the last of its kind of stream. */
  readonly #lastBatch = { segment: Promise.resolve(), history: Promise.resolve() };
  readonly #before = { segment: NO_HANDOVER, history: NO_HANDOVER };
  #past = NO_PAST;

  constructor(video: ReadonlySignal<Video | undefined>, unjudged: Warning) {
    this.#video = video;
    this.#profile = profileOn(video);
    this.#unjudged = unjudged;
  }

  /** Gives no rows after an unexpected error. */
  async judge(comments: SiteComment[], stream: StreamKind, heldSince: number): Promise<Row<SiteComment>[]> {
    return this.#judge(comments, stream, heldSince).catch((error) => {
      this.#unjudged.raise({ cause: "internal", detail: messageOf(error) });
      return [];
    });
  }

  async #judge(comments: SiteComment[], stream: StreamKind, heldSince: number): Promise<Row<SiteComment>[]> {
    const { comments: before, drafted: beforeDrafted } = this.#before[stream];
    const judge = new Judge(comments, {
      engine,
      video: this.#video,
      profile: this.#profile,
      before,
      beforeDrafted,
    });
    const { comments: latest, drafted } = judge.handover;
    this.#before[stream] = { comments: [...before, ...latest].slice(-COMMENTS_BEFORE), drafted };

    // History is in no hurry, and nor is anything while the model loads.
    const isUrgent = stream === "segment" && engine.status.value.state === "ready";
    const heldMs = Math.max(0, performance.now() - heldSince);
    const deadline = {
      withinMs: JUDGING_MS - heldMs,
      hurryAfterMs: isUrgent ? LIVE_HURRY_MS - heldMs : undefined,
    };
    const settled = judge
      .settle({ ...deadline, notBefore: this.#lastBatch[stream] })
      .finally(() => judge.stop());
    // A failure must not pass on to the batches that wait for this one.
    this.#lastBatch[stream] = settled.catch(() => {});
    await settled;

    const { rows, past } = judge.decide(this.#past);
    this.#past = past;
    if (judge.fault.value) this.#unjudged.raise(judge.fault.value);
    else this.#unjudged.end();
    return rows;
  }
}
