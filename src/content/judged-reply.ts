import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import type { Comment } from "../core/comment.ts";
import { decide } from "../core/decide.ts";
import { needsExtras } from "../core/profile.ts";
import type { Scores } from "../core/scores.ts";
import { hiddenIndices, type Verdict } from "../core/verdict.ts";
import { READING_THRESHOLDS, THRESHOLDS } from "../inference/config.ts";
import { faultOf } from "../messages/engine-client.ts";
import type { Problem } from "../messages/view.ts";
import { type NgChoices, NO_NG_LISTS, siteNgTest } from "../niconico/site-ng.ts";
import type { WatchData } from "../niconico/watch-data.ts";
import type { Matches } from "../rules/rule.ts";
import { activeProfile } from "../settings/schema.ts";
import { ExtrasReading } from "./extras-reading.ts";
import type { Tools } from "./feed.ts";

type ScoreMap = ReadonlyMap<string, Scores>;

export interface ReplySource {
  comments: readonly Comment[];
  /** Absent for a reply that belongs to no known video, such as a hover preview's. */
  watch: ReadonlySignal<WatchData> | undefined;
  ngChoices: ReadonlySignal<NgChoices>;
}

/** Distinct texts, those about to be drawn first and those already passed last. */
function byUrgency(comments: readonly Comment[], playheadMs: number): string[] {
  const wait = ({ vposMs }: Comment) => (vposMs >= playheadMs - 4000 ? vposMs : Number.MAX_SAFE_INTEGER);
  return [...new Set(comments.toSorted((a, b) => wait(a) - wait(b)).map(({ text }) => text))];
}

/** One comment reply, with verdicts that follow the viewer's settings and rules until it is disposed. */
export class JudgedReply {
  readonly comments: readonly Comment[];
  readonly scores = signal<ScoreMap>(new Map());
  readonly extras = new ExtrasReading();
  readonly problem = signal<Problem | undefined>(undefined);
  /** The comments that the site's player never received. */
  readonly dropped = signal<ReadonlySet<number>>(new Set());
  readonly verdicts = computed(() => this.#decide(this.scores.value));

  readonly differsFromSite = computed(() =>
    this.verdicts.value.some(
      ({ hidden, reason }, index) => reason !== "siteNg" && hidden !== this.dropped.value.has(index),
    ),
  );

  readonly lateChanges = computed(() => {
    const late = this.#lateScores.value;
    if (!late) return 0;
    return this.#decide(late).filter(({ hidden }, index) => hidden !== this.verdicts.value[index]?.hidden)
      .length;
  });

  readonly #source: ReplySource;
  readonly #tools: Tools;
  readonly #matches = signal<Matches | undefined>(undefined);
  /** Final scores that missed the deadline. */
  readonly #lateScores = signal<ScoreMap | undefined>(undefined);
  readonly #life = new AbortController();
  #hasFailed = false;
  #scoring: Promise<void> = Promise.resolve();
  #extrasRead: Promise<void> | undefined;

  constructor(source: ReplySource, tools: Tools) {
    this.comments = source.comments;
    this.#source = source;
    this.#tools = tools;
  }

  /** Scores and matches until done or `deadline`, and returns the comments to drop from the reply. */
  async judge(playheadMs: number, deadline: Promise<void>): Promise<number[]> {
    const reached = new Map<string, Scores>();
    const scoring = this.#tools.engine.score(
      byUrgency(this.comments, playheadMs),
      reached,
      this.#life.signal,
    );
    this.#scoring = scoring.catch(this.#fail);
    const work = Promise.all([this.#scoring, this.#followRules()]);

    const profile = activeProfile(this.#tools.settings.value, this.#source.watch?.value.video);
    if (!profile) {
      // Nothing to wait for. The scores are for the moment when the filter is switched on.
      void work.then(() => (this.scores.value = reached));
      return [];
    }

    const extrasRead = needsExtras(profile) && this.readExtras(playheadMs);
    const isInTime = await Promise.race([work.then(() => true), deadline]);
    // Missing the deadline is no fault in these: the overlay applies the rest as it comes.
    await Promise.race([extrasRead, deadline]);
    this.extras.publish();
    this.scores.value = isInTime ? reached : new Map(reached);
    if (!isInTime) {
      this.problem.value ??= { cause: reached.size > 0 ? "late" : "silent" };
      void work.then(() => this.#finishLate(reached));
    }
    const hidden = hiddenIndices(this.verdicts.value);
    this.dropped.value = new Set(hidden);
    return hidden;
  }

  /** Reads them once, and after the scores, which matter more. */
  readExtras(playheadMs: number): Promise<void> {
    this.#extrasRead ??= this.#scoring.then(() =>
      this.extras.read(this.#tools.engine, byUrgency(this.comments, playheadMs), this.#life.signal),
    );
    return this.#extrasRead;
  }

  applyLateScores(): void {
    this.scores.value = this.#lateScores.value ?? this.scores.value;
    this.#lateScores.value = undefined;
    if (this.problem.value?.cause === "late") this.problem.value = undefined;
  }

  dispose(): void {
    this.#life.abort();
  }

  /**
   * A few corrections are not worth replacing the site's canvas unasked, so they are only offered.
   * They are applied at once if the reply went out unjudged, and as soon as the viewer changes a setting.
   */
  #finishLate(scores: ScoreMap): void {
    if (!this.#hasFailed) this.problem.value = { cause: "late" };
    this.#lateScores.value = scores;
    const settingsThen = this.#tools.settings.value;
    const stop = effect(() => {
      const isDue = this.scores.value.size === 0 || this.lateChanges.value === 0;
      if (isDue || this.#tools.settings.value !== settingsThen) untracked(() => this.applyLateScores());
    });
    this.#life.signal.addEventListener("abort", stop);
  }

  readonly #fail = (error: unknown): void => {
    this.#hasFailed = true;
    this.problem.value = faultOf(error);
  };

  /** Matches again whenever the rules or the video's details change. Resolves after the first time. */
  #followRules(): Promise<void> {
    return new Promise((resolve) => {
      const stop = effect(() => {
        void this.#tools.rules.value;
        let isStale = false;
        this.#tools.engine
          .match(this.comments, this.#source.watch?.value.video)
          .then((matches) => {
            if (isStale) return;
            this.#matches.value = matches;
            resolve();
          })
          .catch((error) => resolve(this.#fail(error)));
        return () => (isStale = true);
      });
      this.#life.signal.addEventListener("abort", stop);
    });
  }

  #decide(scores: ScoreMap): Verdict[] {
    const watch = this.#source.watch?.value;
    return decide({
      comments: this.comments,
      scores,
      profile: activeProfile(this.#tools.settings.value, watch?.video),
      thresholds: THRESHOLDS,
      extras: { byText: this.extras.byText.value, readingThresholds: READING_THRESHOLDS },
      video: watch?.video,
      matches: this.#matches.value,
      isHiddenBySite: siteNgTest(watch?.ng ?? NO_NG_LISTS, this.#source.ngChoices.value),
    });
  }
}
