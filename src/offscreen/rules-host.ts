import pLimit from "p-limit";
import type { Video } from "../core/comment.ts";
import { background } from "../messages/background.ts";
import { notify } from "../messages/rpc.ts";
import type { Matchable, MatchesByIndex } from "../rules/matcher.ts";
import type { RegexListener, RulesWorkerApi } from "./rules-worker.ts";
import { SupervisedWorker } from "./supervised-worker.ts";

/** A sound regex reads the largest video in milliseconds. This leaves time to match again before the deadline. */
const REGEX_LIMIT_MS = 800;
const SILENCE_LIMIT_MS = 30_000;

/** Many sound regexes take the square of a text's length. A video's texts add up to less than this. */
const ORDINARY_WORK = 3e7;

/** Huge or forged texts can make any regex slow, and must not get the viewer's rule switched off. */
function isOrdinary(comments: readonly Matchable[]): boolean {
  return (
    comments.reduce((sum, { text, spelt = "" }) => sum + text.length ** 2 + spelt.length ** 2, 0) <=
    ORDINARY_WORK
  );
}

/** Matches the viewer's rules in a worker, because only terminating one can stop a runaway regex. */
export class RulesHost {
  /** One call at a time, so that a runaway is blamed on the comments that set it off. */
  readonly #queue = pLimit(1);
  #json = "[]";
  /** Regexes that ran away, until the stored rules catch up. */
  #runaways: string[] = [];
  #worker: SupervisedWorker<RulesWorkerApi> | undefined;
  #running: { ruleId: string; since: number } | undefined;

  /** The rules are compiled now, before a reply waits for them. */
  setRules(json: string): void {
    if (json === this.#json) return;
    this.#json = json;
    this.#runaways = [];
    notify(this.#queue(() => this.#restart()));
  }

  match(comments: Matchable[], video: Video | undefined): Promise<MatchesByIndex> {
    return this.#queue(() => this.#match(comments, video, this.#runaways));
  }

  async #match(
    comments: Matchable[],
    video: Video | undefined,
    skippedIds: string[],
  ): Promise<MatchesByIndex> {
    const worker = this.#worker?.stopped.aborted === false ? this.#worker : await this.#restart();
    try {
      return await worker.call(SILENCE_LIMIT_MS, (api) => api.match(comments, video, skippedIds));
    } catch (error) {
      const { ruleId, since = Infinity } = this.#running ?? {};
      // A worker that was killed sooner is no fault of the regex that it was running.
      if (ruleId === undefined || performance.now() - since < REGEX_LIMIT_MS * 0.9) throw error;
      if (isOrdinary(comments)) {
        this.#runaways = [...this.#runaways, ruleId];
        notify(background().disableSlowRule(ruleId));
      }
      this.#running = undefined;
      return await this.#match(comments, video, [...skippedIds, ruleId]);
    } finally {
      this.#running = undefined;
    }
  }

  async #restart(): Promise<SupervisedWorker<RulesWorkerApi>> {
    this.#worker?.stop("the rules have changed");
    const listener: RegexListener = {
      regexStarts: (ruleId) => {
        this.#running = { ruleId, since: performance.now() };
        worker.allowSilence(REGEX_LIMIT_MS);
      },
    };
    const worker = new SupervisedWorker<RulesWorkerApi>(
      new Worker(new URL("./rules-worker.ts", import.meta.url), { type: "module", name: "rules" }),
      listener,
    );
    this.#worker = worker;
    await worker.call(SILENCE_LIMIT_MS, (api) => api.compile(this.#json));
    return worker;
  }
}
