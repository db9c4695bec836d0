import type { Comment, Video } from "../core/comment.ts";
import { decide } from "../core/decide.ts";
import type { Extras } from "../core/extras.ts";
import { needsExtras } from "../core/profile.ts";
import { Running } from "../core/running.ts";
import type { Scores } from "../core/scores.ts";
import type { Verdict } from "../core/verdict.ts";
import { READING_THRESHOLDS, THRESHOLDS } from "../inference/config.ts";
import { faultOf } from "../messages/engine-client.ts";
import type { Problem } from "../messages/view.ts";
import type { Matches } from "../rules/rule.ts";
import { activeProfile } from "../settings/schema.ts";
import type { Tools } from "./feed.ts";

const RETRY_MODEL_MS = 10_000;

/** Each job after a failure loads its model anew, which a busy chat would ask for without end. */
class Backoff {
  #last: { fault: Problem; at: number } | undefined;

  /** Resolves with the job's fault, or at once with a recent one. */
  async run(job: () => Promise<void>, life?: AbortSignal): Promise<Problem | undefined> {
    if (this.#last && performance.now() - this.#last.at < RETRY_MODEL_MS) return this.#last.fault;
    try {
      await job();
      return undefined;
    } catch (error) {
      if (life?.aborted) return undefined;
      this.#last = { fault: faultOf(error), at: performance.now() };
      return this.#last.fault;
    }
  }
}

/** What the engine has said of a batch so far. */
interface Findings {
  scores: Map<string, Scores>;
  extras: Map<string, Extras>;
  matches?: Matches;
  isMatched: boolean;
  fault?: Problem;
}

export interface Ruling {
  verdicts: Verdict[];
  scores: ReadonlyMap<string, Scores>;
  extras: ReadonlyMap<string, Extras>;
  /** Why some comments passed without being judged in full. The fast layer's verdict is no problem. */
  problem?: Problem;
}

/** Judges a broadcast's comments batch by batch, each by its deadline, with the settings of that moment. */
export class LiveJudge {
  readonly #tools: Tools;
  readonly #running = new Running();
  #previous: Promise<unknown> = Promise.resolve();
  readonly #scoring = new Backoff();
  readonly #reading = new Backoff();

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  async judge(comments: readonly Comment[], video: Video | undefined, withinMs: number): Promise<Ruling> {
    const findings: Findings = { scores: new Map(), extras: new Map(), isMatched: false };
    const life = new AbortController();
    // Floods and offenders depend on the order, so a quick batch waits for the one before it.
    const work = Promise.all([this.#examine(comments, video, findings, life.signal), this.#previous]);
    this.#previous = new Promise((resolve) => {
      const deadline = setTimeout(resolve, withinMs);
      void work.then(() => resolve(clearTimeout(deadline)));
    });
    await this.#previous;
    // A verdict that comes after its comment was drawn is of no use, and the next batch needs the model.
    life.abort();

    const { scores, extras, matches, isMatched, fault } = findings;
    const profile = activeProfile(this.#tools.settings.value, video);
    const verdicts = decide({
      comments,
      scores,
      profile,
      thresholds: THRESHOLDS,
      extras: { byText: extras, readingThresholds: READING_THRESHOLDS },
      video,
      matches,
      running: this.#running,
    });
    const isUnread = ({ text }: Comment) => !scores.has(text) || (needsExtras(profile) && !extras.has(text));
    const isLate = profile && (!isMatched || comments.some(isUnread));
    return { verdicts, scores, extras, problem: fault ?? (isLate ? { cause: "late" } : undefined) };
  }

  /** Fills `into` with the second model's readings, and resolves with its fault if it has one. */
  readExtras(
    texts: readonly string[],
    into: Map<string, Extras>,
    life?: AbortSignal,
  ): Promise<Problem | undefined> {
    return this.#reading.run(() => this.#tools.engine.readExtras(texts, into, life), life);
  }

  async #examine(
    comments: readonly Comment[],
    video: Video | undefined,
    findings: Findings,
    life: AbortSignal,
  ): Promise<void> {
    const { loaded, settings, engine } = this.#tools;
    await loaded;
    const profile = activeProfile(settings.value, video);
    if (comments.length === 0 || !profile) return;
    const texts = [...new Set(comments.map(({ text }) => text))];
    const match = async () => {
      try {
        findings.matches = await engine.match(comments, video);
        findings.isMatched = true;
      } catch (error) {
        findings.fault = faultOf(error);
      }
    };
    const read = async () => {
      const fault =
        (await this.#scoring.run(() => engine.score(texts, findings.scores, life), life)) ??
        (needsExtras(profile) ? await this.readExtras(texts, findings.extras, life) : undefined);
      findings.fault ??= fault;
    };
    await Promise.all([match(), read()]);
  }
}
