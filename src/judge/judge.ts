import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import { KINDS, SORTS } from "../core/categories.ts";
import type { Video } from "../core/comment.ts";
import { type Decision, decide } from "../core/decide.ts";
import { messageOf, NoAnswerError } from "../core/errors.ts";
import { type Need, needsExtras, needsOf } from "../core/needs.ts";
import type { Past } from "../core/past.ts";
import type { Profile } from "../core/profile.ts";
import type { Evidence, Row } from "../core/row.ts";
import { LEVEL_THRESHOLDS, THRESHOLDS } from "../inference/config.ts";
import type { ModelName } from "../inference/reader.ts";
import type { SiteComment } from "../niconico/comment.ts";
import type { MatchesByIndex } from "../rules/matcher.ts";
import type { Engine, Fault } from "./engine.ts";
import type { ReadComment } from "./in-context.ts";
import { Readings } from "./readings.ts";
import { Scoring, type ScoringOptions } from "./scoring.ts";
import { findWords, type Worded } from "./worded.ts";

export interface JudgeOptions extends Omit<ScoringOptions, "doubtsAll"> {
  engine: Engine;
  video: ReadonlySignal<Video | undefined>;
  /** Undefined while the filter is off or paused. Nothing is read then. */
  profile: ReadonlySignal<Profile | undefined>;
  /** On a broadcast: the last batch's `drafted`, after which `before` has its columns. */
  beforeDrafted?: Promise<void>;
}

/** What a screen can ask for, whatever the profile needs. "scores" are all the kinds and topics. */
export type Wanted = "scores" | "sorts" | "extras";

export interface Deadline {
  withinMs: number;
  /** After this long the fast layer's verdicts will do, provided that every comment has one. */
  hurryAfterMs?: number;
  /** On a broadcast: the batch before, which is decided first. */
  notBefore?: Promise<void>;
}

type Task = ModelName | "matches";

const FAULT_CAUSES: Record<Task, Fault["cause"]> = {
  fast: "model",
  bert: "model",
  extras: "extras",
  matches: "rules",
};
/** Each time that new readings are published, every comment is decided again. */
const PUBLISH_EVERY_MS = 1000;
/** A deadline leaves time for the context stage and the decision, which come after the reading. */
const DECIDING_MS = { perComment: 0.012, most: 1200 };
const NO_MATCHES = {};

/**
 * Judges one list of comments: reads their texts, adjusts the scores by their context, matches the rules,
 * and decides. Until it is stopped, its rows follow the settings, the rules and any reading that comes
 * late. A failure costs only the verdicts that depend on it, and shows in `fault`.
 */
export class Judge {
  readonly rows: ReadonlySignal<Row<SiteComment>[]> = computed(() => this.decide().rows);
  readonly fault = computed((): Fault | undefined => {
    const [failure] = Object.values(this.#failures.value).filter(Boolean);
    const late: Fault = { cause: this.#scoring.scores.value.some(Boolean) ? "late" : "silent" };
    return failure ?? (this.#isLate.value ? late : undefined);
  });

  readonly #options: JudgeOptions;
  readonly #worded: Worded<SiteComment>[];
  readonly #stopper = new AbortController();
  readonly #readings: Readings;
  readonly #scoring: Scoring;
  readonly #needs = new Set<Need>();
  readonly #tasks: Partial<Record<Task, Promise<void>>> = {};
  readonly #failures = signal<Partial<Record<Task, Fault>>>({});
  readonly #matches = signal<MatchesByIndex>({});
  readonly #isLate = signal(false);
  #harmlessWords = "[]";
  #isSettling = false;
  #publishedAt = performance.now();

  readonly #evidence = computed((): Evidence<SiteComment>[] => {
    const scores = this.#scoring.scores.value;
    const matches = this.#matches.value;
    return this.#worded.map(({ comment, words, unit }, index) => {
      const reading = { scores: scores[index], extras: this.#readings.extrasOf(comment.text) };
      return { comment, words, unit, reading, matches: matches[index] ?? NO_MATCHES };
    });
  });

  constructor(comments: readonly SiteComment[], options: JudgeOptions) {
    const { engine, profile, video, before = [] } = options;
    this.#options = options;
    this.#worded = findWords(
      comments,
      before.map(({ comment }) => comment),
    );
    this.#readings = new Readings(engine, this.#stopper.signal, () => {
      if (performance.now() - this.#publishedAt >= PUBLISH_EVERY_MS) void this.#publishUnlessSettling();
    });
    const doubtsAll = engine.depth === "bert";
    this.#scoring = new Scoring(this.#worded, this.#readings, () => video.peek(), { ...options, doubtsAll });

    const isOn = computed(() => profile.value !== undefined);
    const stops = [
      effect(() => {
        if (profile.value) this.#follow(profile.value);
      }),
      effect(() => {
        void engine.rulesRevision?.value;
        if (isOn.value) this.#match(video.value);
      }),
    ];
    for (const stop of stops) this.#stopper.signal.addEventListener("abort", stop);
  }

  /** A broadcast gives these to its next batch, as `before` and `beforeDrafted`. */
  get handover(): { comments: readonly ReadComment[]; drafted?: Promise<void> } {
    return { comments: this.#scoring.comments, drafted: this.#tasks.fast };
  }

  /** Reads more than the profile needs. Asking again costs nothing. */
  async read(wanted: Wanted): Promise<void> {
    if (wanted !== "extras") return this.#need(wanted === "sorts" ? SORTS : [...KINDS, "topics"]);
    this.#tasks.extras ??= this.#readAfter(this.#need([]), "extras", () => this.#scoring.readExtras());
    return this.#tasks.extras;
  }

  /** Waits for all that the profile needs, or until the deadline. The work goes on after that. */
  async settle(deadline?: Deadline): Promise<void> {
    this.#isSettling = true;
    const { fast, bert, extras, matches } = this.#tasks;
    const done = Promise.all([bert, extras, matches]);
    const timers: ReturnType<typeof setTimeout>[] = [];
    const after = (ms: number | undefined) =>
      new Promise<void>((resolve) => ms !== undefined && timers.push(setTimeout(resolve, ms)));
    const hurried = Promise.all([after(deadline?.hurryAfterMs), fast, extras, matches]);
    const decidingMs = Math.min(DECIDING_MS.most, Math.floor(this.#worded.length * DECIDING_MS.perComment));
    const isInTime = await Promise.race([done, hurried, after(deadline && deadline.withinMs - decidingMs)]);
    timers.forEach(clearTimeout);
    await deadline?.notBefore;
    this.#isSettling = false;
    await this.#publish();
    if (isInTime) return;
    this.#isLate.value = true;
    void done.then(() => (this.#isLate.value = false));
  }

  /** The verdicts as they stand. A broadcast gives the `past` that its last batch returned. */
  decide(past?: Past): Decision<SiteComment> {
    return decide(this.#evidence.value, {
      profile: this.#options.profile.value,
      video: this.#options.video.value,
      thresholds: THRESHOLDS,
      levelThresholds: LEVEL_THRESHOLDS,
      past,
      isInForce: this.#options.engine.isInForce,
    });
  }

  stop(): void {
    this.#stopper.abort();
  }

  #follow(profile: Profile): void {
    const harmlessWords = JSON.stringify(profile.harmlessWords);
    if (harmlessWords !== this.#harmlessWords) {
      this.#harmlessWords = harmlessWords;
      this.#scoring.ignoreWords(profile.harmlessWords);
      this.#tasks.fast = undefined;
    }
    void this.#need(needsOf(profile));
    if (needsExtras(profile)) void this.read("extras");
  }

  /** Has the fast layer read every comment, and BERT those in doubt for any need so far. */
  #need(needs: readonly Need[]): Promise<void> | undefined {
    const { fast, bert } = this.#tasks;
    if (fast && needs.every((need) => this.#needs.has(need))) return bert;
    for (const need of needs) this.#needs.add(need);
    this.#tasks.fast ??= this.#run("fast", async () => {
      await Promise.all([this.#scoring.readFast(), this.#options.beforeDrafted]);
      await this.#scoring.draft();
    }).then(() => this.#publishUnlessSettling());
    const earlier = Promise.all([this.#tasks.fast, bert]);
    this.#tasks.bert = this.#readAfter(earlier, "bert", () => this.#scoring.readBert(this.#needs));
    return this.#tasks.bert;
  }

  async #readAfter(
    earlier: Promise<unknown> | undefined,
    model: ModelName,
    read: () => Promise<void>,
  ): Promise<void> {
    await earlier;
    if (this.#failures.peek().fast) return;
    await this.#run(model, () => read().finally(() => this.#publishUnlessSettling()));
  }

  #match(video: Video | undefined): void {
    const comments = this.#worded.map(({ comment: { text, userId, commands, ngScore }, spelt }) => {
      return { text, spelt, userId, commands, ngScore };
    });
    const answer = untracked(() => this.#options.engine.match(comments, video));
    const task: Promise<void> = Promise.allSettled([answer]).then(() =>
      // If the rules have changed meanwhile, whoever waits for this task needs the newer answer.
      task !== this.#tasks.matches
        ? this.#tasks.matches
        : this.#run("matches", async () => {
            this.#matches.value = await answer;
          }),
    );
    this.#tasks.matches = task;
  }

  async #run(task: Task, work: () => Promise<void>): Promise<void> {
    const failure = await work().then(
      () => undefined,
      (error): Fault => ({
        cause: NoAnswerError.is(error) ? "silent" : FAULT_CAUSES[task],
        detail: messageOf(error),
      }),
    );
    if (failure || this.#failures.peek()[task])
      this.#failures.value = { ...this.#failures.peek(), [task]: failure };
  }

  /** `settle` publishes once, at its end, since every comment is decided again each time. */
  async #publishUnlessSettling(): Promise<void> {
    if (!this.#isSettling) await this.#publish();
  }

  async #publish(): Promise<void> {
    this.#publishedAt = performance.now();
    if (!this.#stopper.signal.aborted) await this.#scoring.publish();
  }
}

export interface OnceOptions extends Pick<JudgeOptions, "engine" | "areUnrelated"> {
  profile: Profile;
  video?: Video;
  /** Read even if the profile has no use for them. */
  wanted?: readonly Wanted[];
}

/** Judges with no deadline, for the command line and the try box. There, a failure is an error. */
export async function judgeInFull(
  comments: readonly SiteComment[],
  { profile, video, wanted = [], ...options }: OnceOptions,
): Promise<Row<SiteComment>[]> {
  const judge = new Judge(comments, { ...options, profile: signal(profile), video: signal(video) });
  for (const one of wanted) void judge.read(one);
  await judge.settle();
  judge.stop();
  if (judge.fault.value) throw new Error(judge.fault.value.detail);
  return judge.rows.value;
}
