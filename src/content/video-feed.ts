import { computed, effect, signal } from "@preact/signals-core";
import * as v from "valibot";
import { messageOf } from "../core/errors.ts";
import type { Wanted } from "../judge/judge.ts";
import { JUDGING_MS, type PageRequest } from "../messages/page.ts";
import type { Problem } from "../messages/view.ts";
import { TooLargeError } from "../niconico/limits.ts";
import { playheadMs } from "../niconico/player.ts";
import { deliveryOf, parseReply, UnknownReplyError } from "../niconico/reply.ts";
import { readNgChoices } from "../niconico/site-ng.ts";
import { readRequestedThreadIds } from "../niconico/watch-data.ts";
import { isSame } from "../settings/is-same.ts";
import { Allowance, OverAllowanceError } from "./allowance.ts";
import type { Feed, Judged } from "./feed.ts";
import { JudgedReply } from "./judged-reply.ts";
import { KeptReplies } from "./kept-replies.ts";
import { KnownVideos, MAX_JSON_LENGTH } from "./known-videos.ts";
import type { Scene } from "./overlay/scene.ts";
import { servePage } from "./page-link.ts";
import { settings, settingsLoaded } from "./state.ts";

/** The page's own changes to localStorage raise no event in it. */
const NG_POLL_MS = 1000;

const REQUEST_FAILED: Problem = { cause: "requestFailed" };

const Json = v.pipe(v.string(), v.maxLength(MAX_JSON_LENGTH));
const Request = v.variant("type", [
  v.object({
    type: v.picklist(["watchData", "lazyData"]),
    watchId: v.pipe(v.string(), v.maxLength(64)),
    body: Json,
  }),
  v.object({ type: v.picklist(["ngList", "commentsFailed"]), body: Json }),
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
  /** A reply that could not be read or never came, and what was playing at the time. */
  readonly #failure = signal<{ playingId: string | undefined; problem: Problem } | undefined>(undefined);

  readonly page = computed(() => (this.#videos.playingId.value === undefined ? "other" : "video"));
  readonly video = computed(() => this.#videos.current.value?.data.value.video);

  /** Set by the overlay, when it cannot show a change. */
  readonly drawingProblem = signal<Problem | undefined>(undefined);

  readonly problem = computed((): Problem | undefined => {
    const failure = this.#failure.value;
    if (failure && failure.playingId === this.#videos.playingId.value) return failure.problem;
    const [reply] = this.#replies.current.value;
    if (!reply) return this.#videos.current.value?.hasRequestFailed.value ? REQUEST_FAILED : undefined;
    return (
      reply.judge.fault.value ?? (this.video.value ? this.drawingProblem.value : { cause: "unknownVideo" })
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
      rewrites: watch.ng.uploader,
      translucent: watch.translucent,
      comments: reply.source.comments,
      rows: reply.judge.rows.value,
      hiddenBySite: reply.hiddenBySite.value,
      differsFromSite: reply.differsFromSite.value,
    };
  });

  constructor() {
    const needsNgChoices = computed(() => settings.value.enabled && this.#replies.current.value.length > 0);
    effect(() => {
      const timer = needsNgChoices.value && setInterval(() => this.#refreshNgChoices(), NG_POLL_MS);
      return () => clearInterval(timer || undefined);
    });
    servePage(Request, async (request, abandoned) => {
      if (request.type === "comments") {
        return this.#filter(request.body, abandoned).catch((error) => {
          this.#failure.value = { playingId: this.#videos.playingId.value, problem: problemOf(error) };
        });
      }
      if (request.type === "watchData") this.#videos.add(request.watchId, request.body);
      if (request.type === "lazyData") this.#videos.addLazyData(request.watchId, request.body);
      if (request.type === "ngList") this.#videos.updateNgList(request.body);
      if (request.type === "commentsFailed") this.#noteFailedRequest(readRequestedThreadIds(request.body));
      return undefined;
    });
  }

  read(wanted: Wanted): void {
    for (const reply of this.#replies.current.value) void reply.judge.read(wanted);
  }

  #refreshNgChoices(): void {
    const choices = readNgChoices(localStorage);
    if (!isSame(choices, this.#ngChoices.value)) this.#ngChoices.value = choices;
  }

  /** Previews and shorts on standby ask for comments too. Without thread ids, the playing video is the best guess. */
  #noteFailedRequest(threadIds?: string[]): void {
    const { playingId, current } = this.#videos;
    const known = threadIds ? this.#videos.pair(threadIds) : current.value;
    if (known) known.hasRequestFailed.value = true;
    else if (playingId.value !== undefined && !current.value && !this.judged.value) {
      this.#failure.value = { playingId: playingId.value, problem: REQUEST_FAILED };
    }
  }

  async #filter(body: Uint8Array, abandoned: AbortSignal): Promise<Uint8Array | undefined> {
    const deadline = performance.now() + JUDGING_MS;
    const parsed = await parseReply(body);
    if (!parsed) {
      this.#noteFailedRequest();
      return undefined;
    }

    await settingsLoaded;
    this.#refreshNgChoices();
    const known = this.#videos.pair(parsed.threadIds);
    if (known) known.hasRequestFailed.value = false;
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
