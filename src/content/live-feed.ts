import { computed, signal } from "@preact/signals-core";
import * as v from "valibot";
import type { Row } from "../core/row.ts";
import { show } from "../core/verdict.ts";
import { THRESHOLDS } from "../inference/config.ts";
import { Judge, type Wanted } from "../judge/judge.ts";
import { type LiveRequest, MAX_CHATS_PER_REQUEST } from "../messages/live.ts";
import type { Problem } from "../messages/view.ts";
import type { SiteComment } from "../niconico/comment.ts";
import { deliveryOfChats, findEmbeddedData, readProgram } from "../niconico/live-program.ts";
import { Allowance } from "./allowance.ts";
import type { Feed, Judged } from "./feed.ts";
import { type Arrival, LiveArrivals } from "./live-arrivals.ts";
import { LiveJudge } from "./live-judge.ts";
import { LiveLog, type LogEntry } from "./live-log.ts";
import { LiveStreams } from "./live-streams.ts";
import { servePage } from "./page-link.ts";
import { engine, settings, settingsLoaded } from "./state.ts";
import { Warning } from "./warning.ts";

/** The badge, the popup and the list follow at this pace, however busy the chat. */
const PUBLISH_MS = 400;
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
  isOverflowed: v.boolean(),
});
const Chats = v.object({
  type: v.literal("chats"),
  stream: v.picklist(["segment", "history"]),
  chats: v.pipe(v.array(v.unknown()), v.maxLength(MAX_CHATS_PER_REQUEST), v.array(Chat)),
  heldSince: finite,
  hashedUserId: v.optional(v.string()),
});
type Chats = v.InferOutput<typeof Chats>;
const Request = v.variant("type", [
  v.object({ type: v.literal("segments"), open: finite }),
  v.object({ type: v.literal("unreadable"), openStreams: finite }),
  Chats,
]) satisfies v.GenericSchema<unknown, LiveRequest>;

/** Filters the chat of live.nicovideo.jp. A verdict is final: a comment that has passed is the page's. */
export class LiveFeed implements Feed {
  readonly #allowance = new Allowance();
  readonly #log = new LiveLog();
  readonly #program = signal(readProgram(new URL(location.href), undefined));
  readonly #streams = new LiveStreams(this.#program);
  readonly #arrivals = new LiveArrivals();
  readonly #unreadable = new Warning();
  readonly #unjudged = new Warning();
  readonly #settingsAndRules = computed(() => [settings.value, engine.rulesRevision.value]);
  #isReadingExtras = false;
  #publishTimer: ReturnType<typeof setTimeout> | undefined;

  readonly page = computed(() => (this.#program.value ? "live" : "other"));
  readonly video = computed(() => this.#program.value?.video);
  /** Each has a past of its own, so that only first arrivals use up flood limits and coverage. */
  readonly #judges = {
    first: new LiveJudge(this.video, this.#unjudged),
    overflowed: new LiveJudge(this.video, this.#unjudged),
  };
  /** It starts afresh after each change, when the same chats may come to it once more. */
  readonly #judgeAgain = computed(() => {
    void this.#settingsAndRules.value;
    return new LiveJudge(this.video, this.#unjudged);
  });
  readonly lull = this.#streams.lull;
  readonly judged = signal<Judged | undefined>(undefined);
  readonly problem = computed((): Problem | undefined =>
    this.#streams.areMissing.value
      ? { cause: "noStream" }
      : (this.#unreadable.problem.value ?? this.#unjudged.problem.value),
  );

  constructor() {
    // This comes before the page's deferred scripts, which may remove the data once they have read it.
    document.addEventListener("readystatechange", () => this.#readPage(), { once: true });
    servePage(Request, async (request, abandoned) => {
      if (request.type === "chats") return this.#filter(request, abandoned);
      if (request.type === "unreadable") {
        this.#unreadable.raise({ cause: "unknownReply" });
        if (request.openStreams === 0) this.#unreadable.end();
      } else this.#streams.noteOpenSegments(request.open);
      this.#publishSoon();
      return undefined;
    });
  }

  /** Scores are read as chats arrive or not at all, since a chat that has passed cannot be taken back. */
  async read(wanted: Wanted): Promise<void> {
    if (wanted !== "extras" || this.#isReadingExtras) return;
    this.#isReadingExtras = true;
    const unread = this.#log.entries.filter(({ row }) => !row.reading.extras).slice(-EXTRAS_SLICE);
    const comments = unread.map(({ row }) => row.comment);
    const judge = new Judge(comments, { engine, video: this.video, profile: signal(undefined) });
    await judge.read("extras");
    judge.stop();
    unread.forEach((entry, index) => {
      const extras = judge.rows.value[index]?.reading.extras;
      entry.row = { ...entry.row, reading: { ...entry.row.reading, extras } };
    });
    this.#isReadingExtras = false;
    if (judge.fault.value) this.#unjudged.raise(judge.fault.value);
    this.#publishSoon();
  }

  #readPage(): void {
    this.#program.value = readProgram(new URL(location.href), findEmbeddedData());
    this.#streams.notePageLoaded();
  }

  async #filter(
    { chats, hashedUserId, stream, heldSince }: Chats,
    abandoned: AbortSignal,
  ): Promise<number[]> {
    if (!this.#allowance.take(chats)) {
      this.#unjudged.raise({ cause: "overAllowance" });
      return [];
    }
    await settingsLoaded;
    if (stream === "history") this.#streams.noteHistory();
    const { comments, without } = deliveryOfChats(chats, [hashedUserId, this.#program.value?.viewerId]);
    const judge = async (arrival: Arrival, positions: number[]) => {
      const some = positions.map((position) => comments[position] as SiteComment);
      const rows = await this.#judgeOf(arrival).judge(some, stream, heldSince);
      if (arrival === "first") this.#record(rows, abandoned);
      return rows;
    };
    return without(await this.#arrivals.findHidden(chats, this.#settingsAndRules.value, judge));
  }

  #judgeOf(arrival: Arrival): LiveJudge {
    return arrival === "again" ? this.#judgeAgain.value : this.#judges[arrival];
  }

  #record(rows: readonly Row<SiteComment>[], abandoned: AbortSignal): void {
    const entries = rows.map((row) => this.#log.add(row));
    this.#publishSoon();
    if (abandoned.aborted) this.#markPassed(entries);
    else abandoned.addEventListener("abort", () => this.#markPassed(entries));
  }

  /** The hook gave up waiting, so the page has all of these, and the counts must say so. */
  #markPassed(entries: readonly LogEntry[]): void {
    for (const entry of entries.filter(({ row }) => row.verdict.hidden)) {
      entry.row = { ...entry.row, verdict: show("unscored") };
      this.#unjudged.raise({ cause: "late" });
      this.#publishSoon();
    }
  }

  #publishSoon(): void {
    this.#publishTimer ??= setTimeout(() => {
      this.#publishTimer = undefined;
      this.judged.value = this.#log.snapshot(THRESHOLDS[settings.value.profile.strictness]);
    }, PUBLISH_MS);
  }
}
