import { computed, signal } from "@preact/signals-core";
import * as v from "valibot";
import type { Extras } from "../core/extras.ts";
import { hiddenIndices, show } from "../core/verdict.ts";
import { THRESHOLDS } from "../inference/config.ts";
import { LIVE_JUDGING_MS, type LiveRequest, MAX_CHATS_PER_REQUEST } from "../messages/live.ts";
import type { Problem } from "../messages/view.ts";
import { findEmbeddedData, readProgram, toComment } from "../niconico/live-program.ts";
import type { Feed, Judged, Tools } from "./feed.ts";
import { LiveJudge } from "./live-judge.ts";
import { LiveLog, type LogEntry } from "./live-log.ts";
import { servePage } from "./page-link.ts";

/** The badge, the popup and the list follow at this pace, however busy the chat. */
const PUBLISH_MS = 400;
/** A broadcast's page that has opened no segment this long after loading is taken not to use them. */
const STREAM_EXPECTED_MS = 5000;
/** A problem is reported for about as long as a segment lasts, unless it happens again. */
const PROBLEM_SHOWN_MS = 20_000;

/** A popup that wants the names in the list gets them this many comments at a time, the newest first. */
const EXTRAS_SLICE = 500;

const finite = v.pipe(v.number(), v.finite());
const Chat = v.object({
  id: v.string(),
  no: finite,
  vposMs: finite,
  text: v.string(),
  commands: v.pipe(v.array(v.string()), v.maxLength(16)),
  rawUserId: v.string(),
  hashedUserId: v.string(),
});
const Chats = v.object({
  type: v.literal("chats"),
  chats: v.pipe(v.array(v.unknown()), v.maxLength(MAX_CHATS_PER_REQUEST), v.array(Chat)),
  heldSince: finite,
  hashedUserId: v.optional(v.string()),
});
const Request = v.variant("type", [
  v.object({ type: v.picklist(["segmentOpened", "streamMalformed"]) }),
  Chats,
]) satisfies v.GenericSchema<unknown, LiveRequest>;

/** Filters the chat of live.nicovideo.jp. A verdict is final: a comment that has passed is the page's. */
export class LiveFeed implements Feed {
  readonly #tools: Tools;
  readonly #judge: LiveJudge;
  readonly #log = new LiveLog();
  readonly #program = signal(readProgram(new URL(location.href), undefined));
  readonly #streams = signal<"expected" | "missing" | "seen">("expected");
  readonly #problem = signal<Problem | undefined>(undefined);
  readonly #basis = computed(() => [this.#tools.settings.value, this.#tools.rules.value]);
  #isReadingExtras = false;
  #problemTimer: ReturnType<typeof setTimeout> | undefined;
  #publishTimer: ReturnType<typeof setTimeout> | undefined;

  readonly page = computed(() => (this.#program.value ? "live" : "other"));
  readonly video = computed(() => this.#program.value?.video);
  readonly judged = signal<Judged | undefined>(undefined);
  readonly lateChanges = signal(0);
  readonly problem = computed((): Problem | undefined =>
    this.#program.value && this.#streams.value === "missing" ? { cause: "noStream" } : this.#problem.value,
  );

  constructor(tools: Tools) {
    this.#tools = tools;
    this.#judge = new LiveJudge(tools);
    // This comes before the page's deferred scripts, which may remove the data once they have read it.
    document.addEventListener("readystatechange", () => this.#readPage(), { once: true });
    servePage(Request, async (request, abandoned) => {
      if (request.type === "chats") return this.#filter(request, abandoned);
      if (request.type === "streamMalformed") this.#report({ cause: "unknownReply" });
      else this.#streams.value = "seen";
      this.#publishSoon();
      return undefined;
    });
  }

  /** Nothing is ever scored late. */
  applyLateScores(): void {}

  async readExtras(): Promise<void> {
    if (this.#isReadingExtras) return;
    this.#isReadingExtras = true;
    const unread = this.#log.withoutExtras().slice(-EXTRAS_SLICE);
    const found = new Map<string, Extras>();
    const fault = await this.#judge.readExtras(
      [...new Set(unread.map(({ comment }) => comment.text))],
      found,
    );
    for (const entry of unread) entry.extras = found.get(entry.comment.text);
    this.#isReadingExtras = false;
    if (fault) this.#report(fault);
    this.#publishSoon();
  }

  #readPage(): void {
    this.#program.value = readProgram(new URL(location.href), findEmbeddedData());
    setTimeout(() => {
      if (this.#streams.value === "expected") this.#streams.value = "missing";
    }, STREAM_EXPECTED_MS);
  }

  async #filter(request: v.InferOutput<typeof Chats>, abandoned: AbortSignal): Promise<number[]> {
    const { video, viewerId } = this.#program.value ?? {};
    const entries = request.chats.map((chat): LogEntry => {
      const known = this.#log.find(chat.id);
      if (known?.comment.text === chat.text) return known;
      const comment = toComment(chat, [request.hashedUserId, viewerId]);
      return { id: chat.id, comment, verdict: show("unscored") };
    });
    // A message that the site sends again keeps its verdict, or it would offend and count for coverage twice.
    const fresh = entries.filter(
      ({ basis, verdict }) => basis !== this.#basis.value || verdict.reason === "unscored",
    );

    const heldMs = Math.max(0, performance.now() - request.heldSince);
    const comments = fresh.map(({ comment }) => comment);
    const { verdicts, scores, extras, problem } = await this.#judge.judge(
      comments,
      video,
      LIVE_JUDGING_MS - heldMs,
    );
    fresh.forEach((entry, index) => {
      entry.scores = scores.get(entry.comment.text);
      entry.extras = extras.get(entry.comment.text);
      entry.verdict = verdicts[index] ?? entry.verdict;
      entry.basis = this.#basis.value;
      this.#log.add(entry);
    });
    if (problem && fresh.length > 0) this.#report(problem);
    this.#publishSoon();

    if (abandoned.aborted) this.#markPassed(fresh);
    else abandoned.addEventListener("abort", () => this.#markPassed(fresh));
    return hiddenIndices(entries.map(({ verdict }) => verdict));
  }

  /** The hook gave up waiting, so the page has all of these, and the counts must say so. */
  #markPassed(entries: readonly LogEntry[]): void {
    for (const entry of entries.filter(({ verdict }) => verdict.hidden)) {
      entry.verdict = show("unscored");
      this.#report({ cause: "late" });
      this.#publishSoon();
    }
  }

  #report(problem: Problem): void {
    if (problem.cause !== this.#problem.value?.cause) this.#problem.value = problem;
    clearTimeout(this.#problemTimer);
    this.#problemTimer = setTimeout(() => (this.#problem.value = undefined), PROBLEM_SHOWN_MS);
  }

  #publishSoon(): void {
    this.#publishTimer ??= setTimeout(() => {
      this.#publishTimer = undefined;
      this.judged.value = this.#log.snapshot(THRESHOLDS[this.#tools.settings.value.profile.strictness]);
    }, PUBLISH_MS);
  }
}
