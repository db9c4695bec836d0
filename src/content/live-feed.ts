import { computed, signal } from "@preact/signals-core";
import * as v from "valibot";
import { messageOf } from "../core/errors.ts";
import { NO_PAST } from "../core/past.ts";
import { hiddenIndices, type Row } from "../core/row.ts";
import { show } from "../core/verdict.ts";
import { THRESHOLDS } from "../inference/config.ts";
import { Judge, type Wanted } from "../judge/judge.ts";
import { LIVE_HURRY_MS, type LiveRequest, MAX_CHATS_PER_REQUEST } from "../messages/live.ts";
import { JUDGING_MS } from "../messages/page.ts";
import type { Problem } from "../messages/view.ts";
import type { SiteComment } from "../niconico/comment.ts";
import { deliveryOfChats, findEmbeddedData, readProgram } from "../niconico/live-program.ts";
import { Allowance } from "./allowance.ts";
import type { Feed, Judged } from "./feed.ts";
import { LiveLog, type LogEntry } from "./live-log.ts";
import { servePage } from "./page-link.ts";
import { engine, profileOn, settings, settingsLoaded } from "./state.ts";
import { Warning } from "./warning.ts";

/** The badge, the popup and the list follow at this pace, however busy the chat. */
const PUBLISH_MS = 400;
/** A broadcast's page that has opened no segment this long after loading is taken not to use them. */
const STREAM_EXPECTED_MS = 5000;
/** The judge is given this many earlier comments with each batch. */
const COMMENTS_BEFORE = 300;
/** A popup that wants the names in the list gets them this many comments at a time, the newest first. */
const EXTRAS_SLICE = 500;

const NO_HANDOVER: Judge["handover"] = { comments: [] };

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
  stream: v.picklist(["segment", "history"]),
  chats: v.pipe(v.array(v.unknown()), v.maxLength(MAX_CHATS_PER_REQUEST), v.array(Chat)),
  heldSince: finite,
  hashedUserId: v.optional(v.string()),
});
type Chats = v.InferOutput<typeof Chats>;
const Request = v.variant("type", [
  v.object({ type: v.literal("segmentOpened") }),
  v.object({ type: v.literal("unreadable"), openStreams: finite }),
  Chats,
]) satisfies v.GenericSchema<unknown, LiveRequest>;

/** Filters the chat of live.nicovideo.jp. A verdict is final: a comment that has passed is the page's. */
export class LiveFeed implements Feed {
  readonly #allowance = new Allowance();
  readonly #log = new LiveLog();
  readonly #program = signal(readProgram(new URL(location.href), undefined));
  readonly #streams = signal<"expected" | "missing" | "seen">("expected");
  readonly #unreadable = new Warning();
  readonly #unjudged = new Warning();
  readonly #settingsAndRules = computed(() => [settings.value, engine.rulesRevision.value]);
  /** Floods and offenders depend on the order, so each batch is decided after the last of its kind of stream. */
  readonly #lastBatch = { segment: Promise.resolve(), history: Promise.resolve() };
  readonly #before = { segment: NO_HANDOVER, history: NO_HANDOVER };
  #past = NO_PAST;
  #isReadingExtras = false;
  #publishTimer: ReturnType<typeof setTimeout> | undefined;

  readonly page = computed(() => (this.#program.value ? "live" : "other"));
  readonly video = computed(() => this.#program.value?.video);
  readonly #profile = profileOn(this.video);
  readonly judged = signal<Judged | undefined>(undefined);
  readonly problem = computed((): Problem | undefined =>
    this.#program.value && this.#streams.value === "missing"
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
      } else this.#streams.value = "seen";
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
    setTimeout(() => {
      if (this.#streams.value === "expected") this.#streams.value = "missing";
    }, STREAM_EXPECTED_MS);
  }

  async #filter(request: Chats, abandoned: AbortSignal): Promise<number[]> {
    if (!this.#allowance.take(request.chats)) {
      this.#unjudged.raise({ cause: "overAllowance" });
      return [];
    }
    await settingsLoaded;
    const { chats, hashedUserId } = request;
    const { comments, without } = deliveryOfChats(chats, [hashedUserId, this.#program.value?.viewerId]);
    const messages = chats.map(({ id, text }, index) => {
      const known = this.#log.find(id);
      const entry = known?.row.comment.text === text ? known : undefined;
      return { id, entry, comment: entry?.row.comment ?? (comments[index] as SiteComment) };
    });
    // A message that the site sends again keeps its verdict, or it would offend and count for coverage twice.
    const fresh = messages.filter(
      ({ entry }) =>
        entry?.judgedUnder !== this.#settingsAndRules.value || entry.row.verdict.reason === "unscored",
    );

    const rows = await this.#judge(
      fresh.map(({ comment }) => comment),
      request,
    );
    const judgedUnder = this.#settingsAndRules.value;
    const entries = fresh.map((message, index) => {
      message.entry = this.#log.put({ id: message.id, row: rows[index] as Row<SiteComment>, judgedUnder });
      return message.entry;
    });
    this.#publishSoon();

    if (abandoned.aborted) this.#markPassed(entries);
    else abandoned.addEventListener("abort", () => this.#markPassed(entries));
    return without(hiddenIndices(messages.map(({ entry }) => (entry as LogEntry).row)));
  }

  async #judge(comments: SiteComment[], { stream, heldSince }: Chats): Promise<Row<SiteComment>[]> {
    if (comments.length === 0) return [];
    const { comments: before, drafted: beforeDrafted } = this.#before[stream];
    const judge = new Judge(comments, {
      engine,
      video: this.video,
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
    this.#lastBatch[stream] = settled.catch((error) =>
      this.#unjudged.raise({ cause: "internal", detail: messageOf(error) }),
    );
    await settled;

    const { rows, past } = judge.decide(this.#past);
    this.#past = past;
    if (judge.fault.value) this.#unjudged.raise(judge.fault.value);
    else this.#unjudged.end();
    return rows;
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
