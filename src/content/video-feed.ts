import { computed, signal } from "@preact/signals-core";
import * as v from "valibot";
import { messageOf } from "../core/errors.ts";
import type { Wanted } from "../judge/judge.ts";
import { JUDGING_MS, type PageRequest } from "../messages/page.ts";
import type { Problem } from "../messages/view.ts";
import { TooLargeError } from "../niconico/limits.ts";
import { playheadMs } from "../niconico/player.ts";
import { deliveryOf, parseReply, UnknownReplyError } from "../niconico/reply.ts";
import { readNgChoices } from "../niconico/site-ng.ts";
import { Allowance, OverAllowanceError } from "./allowance.ts";
import type { Feed, Judged } from "./feed.ts";
import { JudgedReply } from "./judged-reply.ts";
import { KeptReplies } from "./kept-replies.ts";
import { KnownVideos } from "./known-videos.ts";
import type { Scene } from "./overlay/scene.ts";
import { servePage } from "./page-link.ts";
import { settingsLoaded } from "./state.ts";

/** The page's own changes to localStorage raise no event in it. */
const NG_POLL_MS = 1000;

const Request = v.variant("type", [
  v.object({
    type: v.picklist(["watchData", "lazyData"]),
    watchId: v.pipe(v.string(), v.maxLength(64)),
    body: v.string(),
  }),
  v.object({ type: v.literal("comments"), body: v.custom<Uint8Array>(ArrayBuffer.isView) }),
]) satisfies v.GenericSchema<unknown, PageRequest>;

function problemOf(error: unknown): Problem {
  if (error instanceof TooLargeError) return { cause: "tooLarge" };
  if (error instanceof OverAllowanceError) return { cause: "overAllowance" };
  if (error instanceof UnknownReplyError || error instanceof SyntaxError) return { cause: "unknownReply" };
  return { cause: "internal", detail: messageOf(error) };
}

/** Filters the comment replies of watch and shorts pages, and follows which of them is on screen. */
export class VideoFeed implements Feed {
  readonly #allowance = new Allowance();
  readonly #videos = new KnownVideos();
  readonly #replies = new KeptReplies(this.#videos);
  readonly #ngChoices = signal(readNgChoices(localStorage));
  /** A reply that could not be read, and what was playing when it came. */
  readonly #failure = signal<{ playingId: string | undefined; problem: Problem } | undefined>(undefined);

  readonly page = computed(() => (this.#videos.playingId.value === undefined ? "other" : "video"));
  readonly video = computed(() => this.#videos.current.value?.data.value.video);

  /** Set by the overlay, when it cannot show a change. */
  readonly drawingProblem = signal<Problem | undefined>(undefined);

  readonly problem = computed((): Problem | undefined => {
    const failure = this.#failure.value;
    if (failure && failure.playingId === this.#videos.playingId.value) return failure.problem;
    const [reply] = this.#replies.current.value;
    return (
      reply?.judge.fault.value ??
      (reply && !this.video.value ? { cause: "unknownVideo" } : this.drawingProblem.value)
    );
  });

  readonly judged = computed((): Judged | undefined => {
    const replies = this.#replies.current.value;
    if (replies.length === 0) return undefined;
    return {
      rows: replies.flatMap((reply) => reply.countedRows.value),
      ng: this.#videos.current.value?.data.value.ng,
    };
  });

  readonly scene = computed((): Scene | undefined => {
    const [reply] = this.#replies.current.value;
    const watch = this.#videos.current.value?.data.value;
    if (!reply || !watch) return undefined;
    return {
      video: watch.video,
      ng: watch.ng,
      comments: reply.source.comments,
      rows: reply.judge.rows.value,
      hiddenBySite: reply.hiddenBySite.value,
      differsFromSite: reply.differsFromSite.value,
    };
  });

  constructor() {
    setInterval(() => this.#refreshNgChoices(), NG_POLL_MS);
    servePage(Request, async (request, abandoned) => {
      if (request.type === "comments") {
        return this.#filter(request.body, abandoned).catch((error) => {
          this.#failure.value = { playingId: this.#videos.playingId.value, problem: problemOf(error) };
        });
      }
      if (request.type === "watchData") this.#videos.add(request.watchId, request.body);
      else this.#videos.addLazyData(request.watchId, request.body);
      return undefined;
    });
  }

  read(wanted: Wanted): void {
    for (const reply of this.#replies.current.value) void reply.judge.read(wanted);
  }

  #refreshNgChoices(): void {
    const choices = readNgChoices(localStorage);
    if (JSON.stringify(choices) !== JSON.stringify(this.#ngChoices.value)) this.#ngChoices.value = choices;
  }

  async #filter(body: Uint8Array, abandoned: AbortSignal): Promise<Uint8Array | undefined> {
    const deadline = performance.now() + JUDGING_MS;
    const parsed = parseReply(body);
    if (!parsed) return undefined;

    await settingsLoaded;
    this.#refreshNgChoices();
    const known = this.#videos.pair(parsed.threadIds);
    const isPlaying = known === this.#videos.current.value;
    const { comments, without } = await deliveryOf(parsed, known?.data.value.quotedThreadIds ?? []);
    if (!this.#allowance.take(comments)) throw new OverAllowanceError();
    const reply = new JudgedReply({
      comments,
      threads: String(parsed.threadIds),
      known,
      ngChoices: this.#ngChoices,
      playheadMs: isPlaying ? playheadMs() : 0,
    });
    const hidden = await reply.settle(deadline - performance.now(), abandoned);
    this.#replies.add(reply);
    if (this.#replies.current.value.includes(reply)) this.#failure.value = undefined;
    return hidden.length > 0 ? without(hidden) : undefined;
  }
}
