import { signal } from "@preact/signals-core";
import pLimit from "p-limit";
import type { Survey } from "../context/survey.ts";
import type { Video } from "../core/comment.ts";
import { withoutWords } from "../core/harmless.ts";
import type { Need } from "../core/needs.ts";
import { mapWithPauses } from "../core/next-task.ts";
import { Scores } from "../core/scores.ts";
import type { SiteComment } from "../niconico/comment.ts";
import { blend, doubtTest } from "./doubt.ts";
import { draftsOf, type ReadComment, type Surroundings, surveyEarly } from "./in-context.ts";
import type { Given, Readings } from "./readings.ts";
import type { Worded } from "./worded.ts";

export interface ScoringOptions extends Omit<Surroundings, "video"> {
  /** The comments that are drawn next are read first. */
  playheadMs?: number;
  /** BERT reads every comment, and has its say on every score. */
  doubtsAll?: boolean;
}

/** One comment on its way to its scores. */
interface Scored extends ReadComment {
  given: Given;
  draft?: Float32Array;
  scores?: Scores;
  hasBert?: boolean;
}

/** A comment is still on screen this long after its time. */
const ON_SCREEN_MS = 4000;

/** Scores one list of comments: the fast layer, then the context stage, then BERT where they leave doubt. */
export class Scoring {
  /** By the comment's index, as of the last `publish`. */
  readonly scores = signal<readonly (Scores | undefined)[]>([]);
  /** A broadcast gives these to its next batch as `before`. */
  readonly comments: readonly Scored[];
  readonly #worded: readonly Worded<SiteComment>[];
  readonly #byUrgency: readonly Scored[];
  readonly #readings: Readings;
  readonly #options: ScoringOptions;
  readonly #video: () => Video | undefined;
  readonly #inTurn = pLimit(1);
  /** How many texts the fast layer had read when the drafts were made. */
  #draftedFrom: number | undefined = 0;
  /** Kept until every comment has a draft. */
  #survey: Promise<Survey | undefined> | undefined;

  constructor(
    worded: readonly Worded<SiteComment>[],
    readings: Readings,
    video: () => Video | undefined,
    options: ScoringOptions,
  ) {
    this.#worded = worded;
    this.#readings = readings;
    this.#video = video;
    this.#options = options;
    this.comments = worded.map(({ comment, words, ownWords }) => {
      return { comment, given: { text: words, ownText: ownWords } };
    });
    const passedAt = (options.playheadMs ?? 0) - ON_SCREEN_MS;
    const wait = ({ comment: { vposMs } }: Scored) => (vposMs >= passedAt ? vposMs : Number.MAX_SAFE_INTEGER);
    this.#byUrgency = this.comments.toSorted((a, b) => wait(a) - wait(b));
  }

  /** Holds from the next `readFast`. */
  ignoreWords(harmlessWords: readonly string[]): void {
    const without = withoutWords(harmlessWords);
    this.#worded.forEach(({ words, ownWords }, index) => {
      (this.comments[index] as Scored).given = {
        text: without(words),
        ownText: ownWords && without(ownWords),
      };
    });
    this.#draftedFrom = undefined;
  }

  async readFast(): Promise<void> {
    this.#survey ??= surveyEarly(this.comments, this.#options);
    await this.#readings.read(
      this.#byUrgency.map(({ given }) => given),
      "fast",
    );
  }

  /** Call it after `readFast`. */
  async readBert(needs: ReadonlySet<Need>): Promise<void> {
    await this.draft();
    const isInDoubt = doubtTest(needs);
    const doubtful = this.#byUrgency.filter(
      ({ draft }) => draft && (this.#options.doubtsAll || isInDoubt(draft)),
    );
    await this.#readings.read(
      doubtful.map(({ given }) => given),
      "bert",
    );
  }

  /** Names are found in the text as it was written, since their offsets point into it. */
  async readExtras(): Promise<void> {
    await this.#readings.read(
      this.#byUrgency.map(({ comment }) => comment),
      "extras",
    );
  }

  /** Runs the context stage over all that the fast layer has read, unless it has done so already. */
  draft(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#draftedFrom === this.#readings.countOf("fast")) return;
      this.#draftedFrom = this.#readings.countOf("fast");
      await mapWithPauses(this.comments, (one) => {
        one.columns = this.#readings.columnsOf(one.given, "fast");
      });
      const surroundings = { ...this.#options, video: this.#video() };
      const drafts = await draftsOf(this.comments, surroundings, await this.#survey);
      if (drafts.every(Boolean)) this.#survey = undefined;
      this.comments.forEach((one, index) => {
        one.draft = drafts[index];
        one.scores = undefined;
        one.hasBert = false;
      });
      // Now the models are idle. At a deadline they would be competing with the page for the cores.
      await this.#rescoreAll();
    });
  }

  /** Sets `scores` to the best that have been reached. */
  async publish(): Promise<void> {
    await this.draft();
    await this.#inTurn(async () => {
      this.scores.value = await this.#rescoreAll();
    });
  }

  #rescoreAll(): Promise<(Scores | undefined)[]> {
    const isPolitical = this.#video()?.topic === "politics";
    return mapWithPauses(this.comments, (one) => this.#rescore(one, isPolitical));
  }

  #rescore(one: Scored, isPolitical: boolean): Scores | undefined {
    const { given, columns, draft } = one;
    if (!columns || !draft || one.hasBert) return one.scores;
    const bert = this.#readings.columnsOf(given, "bert");
    if (!bert && one.scores) return one.scores;
    one.hasBert = bert !== undefined;
    one.scores = new Scores(bert ? blend(columns, draft, bert, this.#options.doubtsAll) : draft);
    // Politics is no intrusion on a video about it.
    if (isPolitical) one.scores.kinds.soapbox = 0;
    return one.scores;
  }
}
