import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import pLimit from "p-limit";
import type { Video } from "../core/comment.ts";
import { type Decision, decide } from "../core/decide.ts";
import { messageOf, NoAnswerError } from "../core/errors.ts";
import type { Past } from "../core/past.ts";
import { needsExtras, type Profile } from "../core/profile.ts";
import type { Evidence, Row } from "../core/row.ts";
import type { Scores } from "../core/scores.ts";
import { LEVEL_THRESHOLDS, THRESHOLDS } from "../inference/config.ts";
import type { Output } from "../inference/reader.ts";
import type { SiteComment } from "../niconico/comment.ts";
import type { MatchesByIndex } from "../rules/matcher.ts";
import type { Engine, Fault } from "./engine.ts";
import { type ReadComment, type Surroundings, scoresInContext } from "./in-context.ts";
import { Readings } from "./readings.ts";
import { findWords, type Worded } from "./worded.ts";

export interface JudgeOptions extends Omit<Surroundings, "video"> {
  engine: Engine;
  video: ReadonlySignal<Video | undefined>;
  /** Undefined while the filter is off or paused. Nothing is read then. */
  profile: ReadonlySignal<Profile | undefined>;
  /** The comments that are drawn next are read first. */
  playheadMs?: number;
}

export interface Deadline {
  withinMs: number;
  /** After this long the fast layer's verdicts will do, provided that every comment has one. */
  hurryAfterMs?: number;
  /** On a broadcast: the batch before, whose readings are context for these. */
  notBefore?: Promise<void>;
}

type Task = Output | "matches";

const FAULT_CAUSES: Record<Task, Fault["cause"]> = {
  draft: "model",
  scores: "model",
  extras: "extras",
  matches: "rules",
};
/** Each time that new readings are published, every comment is decided again. */
const PUBLISH_EVERY_MS = 1000;
/** A comment is still on screen this long after its time. */
const ON_SCREEN_MS = 4000;
/** A deadline leaves time for the context stage and the decision, which come after the reading. */
const DECIDING_MS = { perComment: 0.025, most: 1200 };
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
    const late: Fault = { cause: this.#published.value.revision > 0 ? "late" : "silent" };
    return failure ?? (this.#isLate.value ? late : undefined);
  });

  readonly #options: JudgeOptions;
  /** A broadcast gives these to its next batch as `before`. */
  readonly worded: (Worded<SiteComment> & ReadComment)[];
  readonly #stopper = new AbortController();
  readonly #readings: Readings;
  readonly #tasks: Partial<Record<Task, Promise<void>>> = {};
  readonly #failures = signal<Partial<Record<Task, Fault>>>({});
  readonly #matches = signal<MatchesByIndex>({});
  readonly #isLate = signal(false);
  readonly #published = signal<{ scores: (Scores | undefined)[]; revision: number }>({
    scores: [],
    revision: 0,
  });
  readonly #publishing = pLimit(1);
  #isSettling = false;
  #publishedAt = performance.now();

  readonly #evidence = computed((): Evidence<SiteComment>[] => {
    const { scores } = this.#published.value;
    const matches = this.#matches.value;
    return this.worded.map(({ comment, words, unit }, index) => {
      const reading = {
        scores: scores[index],
        extras: this.#readings.extras.get(comment.text),
      };
      return { comment, words, unit, reading, matches: matches[index] ?? NO_MATCHES };
    });
  });

  constructor(comments: readonly SiteComment[], options: JudgeOptions) {
    const { engine, profile, video, before = [] } = options;
    this.#options = options;
    this.worded = findWords(
      comments,
      before.map(({ comment }) => comment),
    );
    this.#readings = new Readings(engine, this.#stopper.signal, () => {
      if (performance.now() - this.#publishedAt >= PUBLISH_EVERY_MS) void this.#publishUnlessSettling();
    });

    const isOn = computed(() => profile.value !== undefined);
    const stops = [
      effect(() => {
        if (profile.value) void this.read(needsExtras(profile.value) ? "extras" : "scores");
      }),
      effect(() => {
        void engine.rulesRevision?.value;
        if (isOn.value) this.#match(video.value);
      }),
    ];
    for (const stop of stops) this.#stopper.signal.addEventListener("abort", stop);
  }

  /** Reads every comment for an output, and first for those that matter more. Asking again costs nothing. */
  read(output: Output): Promise<void> {
    const first = { draft: undefined, scores: "draft", extras: "scores" } as const;
    this.#tasks[output] ??= this.#run(output, async () => {
      await (first[output] && this.read(first[output]));
      if (this.#failures.peek().draft) return;
      await this.#readings
        .read(this.#textsByUrgency(output), output)
        .finally(() => this.#publishUnlessSettling());
    });
    return this.#tasks[output];
  }

  /** Waits for all that the profile needs, or until the deadline. The work goes on after that. */
  async settle(deadline?: Deadline): Promise<void> {
    this.#isSettling = true;
    const { draft, scores, extras, matches } = this.#tasks;
    const done = Promise.all([scores, extras, matches]);
    const timers: ReturnType<typeof setTimeout>[] = [];
    const after = (ms: number | undefined) =>
      new Promise<void>((resolve) => ms !== undefined && timers.push(setTimeout(resolve, ms)));
    const hurried = Promise.all([after(deadline?.hurryAfterMs), draft, extras, matches]);
    const decidingMs = Math.min(DECIDING_MS.most, Math.floor(this.worded.length * DECIDING_MS.perComment));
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
    });
  }

  stop(): void {
    this.#stopper.abort();
  }

  #match(video: Video | undefined): void {
    const comments = this.worded.map(({ comment: { text, userId, commands, ngScore }, spelt }) => {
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

  #textsByUrgency(output: Output): string[] {
    const passedAt = (this.#options.playheadMs ?? 0) - ON_SCREEN_MS;
    const wait = ({ comment: { vposMs } }: Worded<SiteComment>) =>
      vposMs >= passedAt ? vposMs : Number.MAX_SAFE_INTEGER;
    // Names are found in the text as it was written, since their offsets point into it.
    return this.worded
      .toSorted((a, b) => wait(a) - wait(b))
      .flatMap(({ comment, words, ownWords }) =>
        output === "extras" ? comment.text : ownWords ? [words, ownWords] : words,
      );
  }

  /** `settle` publishes once, at its end, since the context stage goes over every comment each time. */
  async #publishUnlessSettling(): Promise<void> {
    if (!this.#isSettling) await this.#publish();
  }

  #publish(): Promise<void> {
    this.#publishedAt = performance.now();
    return this.#publishing(async () => {
      if (this.#stopper.signal.aborted) return;
      const revision = this.#readings.scoresRevision;
      let { scores } = this.#published.peek();
      if (revision !== this.#published.peek().revision) {
        for (const one of this.worded) one.columns = this.#readings.columnsOf(one.words, one.ownWords);
        scores = await scoresInContext(this.worded, { ...this.#options, video: this.#options.video.peek() });
      }
      this.#published.value = { scores, revision };
    });
  }
}

export interface OnceOptions extends Pick<JudgeOptions, "engine" | "areUnrelated"> {
  profile: Profile;
  video?: Video;
  /** Reads names, values and reading level even if the profile has no use for them. */
  withExtras?: boolean;
}

/** Judges with no deadline, for the command line and the try box. There, a failure is an error. */
export async function judgeInFull(
  comments: readonly SiteComment[],
  { profile, video, withExtras, ...options }: OnceOptions,
): Promise<Row<SiteComment>[]> {
  const judge = new Judge(comments, { ...options, profile: signal(profile), video: signal(video) });
  if (withExtras) void judge.read("extras");
  await judge.settle();
  judge.stop();
  if (judge.fault.value) throw new Error(judge.fault.value.detail);
  return judge.rows.value;
}
