import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import * as v from "valibot";
import { messageOf } from "../core/errors.ts";
import { needsExtras } from "../core/profile.ts";
import { nextTask } from "../messages/next-task.ts";
import { type PageRequest, REPLY_DEADLINE_MS } from "../messages/page.ts";
import type { Problem } from "../messages/view.ts";
import { MAX_BYTES, TooLargeError } from "../niconico/limits.ts";
import { playheadMs } from "../niconico/player.ts";
import { dropComments, isErrorReply, readComments, threadIdsOf, threadsOf } from "../niconico/reply.ts";
import { readNgChoices } from "../niconico/site-ng.ts";
import { activeProfile } from "../settings/schema.ts";
import type { Feed, Tools } from "./feed.ts";
import { JudgedReply } from "./judged-reply.ts";
import { type KnownVideo, KnownVideos } from "./known-videos.ts";
import { servePage } from "./page-link.ts";
import type { Scene } from "./scene.ts";

/** Leaves time to decide and answer before the hook gives up. */
const JUDGING_MS = REPLY_DEADLINE_MS - 500;
/** The site may come back to a recent video without fetching its comments again. */
const KEPT_REPLIES = 3;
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

class UnknownReplyError extends Error {}

function problemOf(error: unknown): Problem {
  if (error instanceof TooLargeError) return { cause: "tooLarge" };
  if (error instanceof UnknownReplyError || error instanceof SyntaxError) return { cause: "unknownReply" };
  return { cause: "internal", detail: messageOf(error) };
}

/** Filters the comment replies of www.nicovideo.jp, and follows which of them is on screen. */
export class VideoFeed implements Feed {
  readonly #tools: Tools;
  readonly #videos = new KnownVideos();
  readonly #ngChoices = signal(readNgChoices(localStorage));
  /** The latest reply of the current video and of the most recent others. */
  readonly #replies = signal<{ video: KnownVideo; reply: JudgedReply; arrivedAt: number }[]>([]);
  /** A reply that could not be read or paired, and the address that it arrived at. */
  readonly #failure = signal<{ watchId: string | undefined; problem: Problem } | undefined>(undefined);

  readonly #reply = computed(
    () => this.#replies.value.find(({ video }) => video === this.#videos.current.value)?.reply,
  );

  readonly page = computed(() => (this.#videos.watchId.value === undefined ? "other" : "video"));
  readonly video = computed(() => this.#videos.current.value?.data.value.video);
  readonly lateChanges = computed(() => this.#reply.value?.lateChanges.value ?? 0);

  /** Set by the overlay, when it cannot show a change. */
  readonly drawingProblem = signal<Problem | undefined>(undefined);

  readonly problem = computed(() => {
    const failure = this.#failure.value;
    return failure && failure.watchId === this.#videos.watchId.value
      ? failure.problem
      : (this.#reply.value?.problem.value ??
          this.#reply.value?.extras.problem.value ??
          this.drawingProblem.value);
  });

  readonly judged: ReadonlySignal<Scene | undefined> = computed(() => {
    const reply = this.#reply.value;
    const watch = this.#videos.current.value?.data.value;
    if (!reply || !watch) return undefined;
    return {
      video: watch.video,
      ng: watch.ng,
      comments: reply.comments,
      scores: reply.scores.value,
      extras: reply.extras.byText.value,
      verdicts: reply.verdicts.value,
      differsFromSite: reply.differsFromSite.value,
    };
  });

  constructor(tools: Tools) {
    this.#tools = tools;
    setInterval(() => this.#refreshNgChoices(), NG_POLL_MS);
    effect(() => {
      if (needsExtras(activeProfile(tools.settings.value, this.video.value))) this.readExtras();
    });
    servePage(Request, async (request, abandoned) => {
      if (request.type === "comments") return this.#filterOrReport(request.body, abandoned);
      if (request.type === "watchData") this.#videos.add(request.watchId, request.body);
      else this.#videos.addLazyData(request.watchId, request.body);
      return undefined;
    });
  }

  readExtras(): void {
    void this.#reply.value?.readExtras(playheadMs());
  }

  applyLateScores(): void {
    this.#reply.value?.applyLateScores();
  }

  #refreshNgChoices(): void {
    const choices = readNgChoices(localStorage);
    if (JSON.stringify(choices) !== JSON.stringify(this.#ngChoices.value)) this.#ngChoices.value = choices;
  }

  async #filterOrReport(body: Uint8Array, abandoned: AbortSignal): Promise<Uint8Array | undefined> {
    try {
      return await this.#filter(body, abandoned);
    } catch (error) {
      this.#failure.value = { watchId: this.#videos.watchId.value, problem: problemOf(error) };
      return undefined;
    }
  }

  async #filter(body: Uint8Array, abandoned: AbortSignal): Promise<Uint8Array | undefined> {
    const deadline = new Promise<void>((resolve) => setTimeout(resolve, JUDGING_MS));
    const arrivedAt = performance.now();
    if (body.byteLength > MAX_BYTES) throw new TooLargeError();
    const parsed: unknown = JSON.parse(new TextDecoder().decode(body));
    if (isErrorReply(parsed)) return undefined;
    const threads = threadsOf(parsed);
    if (!threads) throw new UnknownReplyError();
    // On a huge reply each of these steps takes a frame or two, so the page gets its turn between them.
    await nextTask();
    const comments = readComments(threads);

    await this.#tools.loaded;
    this.#refreshNgChoices();
    const video = this.#videos.pair(threadIdsOf(threads));
    const reply = new JudgedReply({ comments, watch: video?.data, ngChoices: this.#ngChoices }, this.#tools);
    const hidden = await reply.judge(video === this.#videos.current.value ? playheadMs() : 0, deadline);
    // If the hook gave up, the site has every comment, and the overlay makes up the difference.
    const deliverAll = () => (reply.dropped.value = new Set());
    if (abandoned.aborted) deliverAll();
    abandoned.addEventListener("abort", deliverAll);
    this.#keep(video, reply, arrivedAt);

    if (hidden.length === 0) return undefined;
    await nextTask();
    dropComments(threads, hidden);
    const filtered = JSON.stringify(parsed);
    await nextTask();
    return new TextEncoder().encode(filtered);
  }

  #keep(video: KnownVideo | undefined, reply: JudgedReply, arrivedAt: number): void {
    if (!video) {
      reply.dispose();
      const watchId = this.#videos.watchId.value;
      // On a watch page that we know nothing of, this was probably the video's own reply.
      if (watchId !== undefined && !this.#videos.current.value) {
        this.#failure.value = { watchId, problem: reply.problem.value ?? { cause: "unknownVideo" } };
      }
      return;
    }
    const isCurrent = (entry: { video: KnownVideo }) => Number(entry.video === this.#videos.current.value);
    const all = [{ video, reply, arrivedAt }, ...this.#replies.value].sort(
      (a, b) => isCurrent(b) - isCurrent(a) || b.arrivedAt - a.arrivedAt,
    );
    const kept = all
      .filter((entry) => entry === all.find((other) => other.video === entry.video))
      .slice(0, KEPT_REPLIES);
    for (const old of all) if (!kept.includes(old)) old.reply.dispose();
    this.#replies.value = kept;
    if (video === this.#videos.current.value) this.#failure.value = undefined;
  }
}
