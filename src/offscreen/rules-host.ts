import { tellBackground } from "../messages/background.ts";
import type { EngineFault, JobEvent, MatchRequest } from "../messages/engine.ts";
import { watchLifeline } from "./lifeline.ts";
import type { FromRulesWorker, ToRulesWorker } from "./rules-worker.ts";

/** A sound regex reads the largest video in milliseconds. This leaves time to match again before the deadline. */
const REGEX_LIMIT_MS = 800;

/** Many sound regexes take the square of a text's length. A video's texts add up to less than this. */
const ORDINARY_WORK = 3e7;

/** A freak or forged reply can make any regex slow, and must not get the viewer's rule switched off. */
function isOrdinary({ comments }: MatchRequest): boolean {
  return comments.reduce((sum, { text }) => sum + text.length ** 2, 0) <= ORDINARY_WORK;
}

/** Matches the viewer's rules in a worker, because only terminating one can stop a runaway regex. */
export class RulesHost {
  readonly #onJob: (event: JobEvent) => void;
  /** The worker answers in this order. */
  readonly #queue: (MatchRequest & { skipped: string[] })[] = [];
  #json = "[]";
  /** Regexes that ran away, until the stored rules catch up. */
  #skipped: string[] = [];
  #worker: Worker | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(onJob: (event: JobEvent) => void) {
    this.#onJob = onJob;
  }

  /** Every tab sends the same rules. They are compiled now, before a reply waits for them. */
  setRules(json: string): void {
    if (json === this.#json) return;
    this.#json = json;
    this.#skipped = [];
    this.#restart();
  }

  match(request: MatchRequest): void {
    const job = { ...request, skipped: [...this.#skipped] };
    this.#queue.push(job);
    if (this.#worker) this.#post(job);
    else this.#restart();
  }

  #post(message: ToRulesWorker): void {
    this.#worker?.postMessage(message);
  }

  #stop(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #abandon(fault: EngineFault): void {
    this.#stop();
    for (const { id } of this.#queue.splice(0)) this.#onJob({ type: "failed", id, fault });
  }

  #restart(): void {
    this.#stop();
    const worker = new Worker(new URL("./rules-worker.ts", import.meta.url), {
      type: "module",
      name: "rules",
    });
    const onEnd = (fault: EngineFault) => worker === this.#worker && this.#abandon(fault);
    watchLifeline(worker, () => onEnd({ cause: "silent", detail: "the rules worker was stopped" }));
    worker.onmessage = ({ data }: MessageEvent<FromRulesWorker>) => this.#receive(data);
    worker.onerror = ({ message }) =>
      onEnd({ cause: "rules", detail: message ?? "the rules worker did not start" });
    this.#worker = worker;
    this.#post({ type: "rules", json: this.#json });
    for (const request of this.#queue) this.#post(request);
  }

  #receive(message: FromRulesWorker): void {
    clearTimeout(this.#watchdog);
    if ("running" in message) {
      this.#watchdog = setTimeout(() => this.#stopRunaway(message.running), REGEX_LIMIT_MS);
      return;
    }
    const id = this.#queue.shift()?.id;
    if (id === undefined) return;
    this.#onJob({ type: "matches", id, matches: message.matches });
    this.#onJob({ type: "done", id });
  }

  #stopRunaway(ruleId: string): void {
    const [job] = this.#queue;
    const isRuleAtFault = job !== undefined && isOrdinary(job);
    for (const { skipped } of isRuleAtFault ? this.#queue : this.#queue.slice(0, 1)) skipped.push(ruleId);
    this.#restart();
    if (!isRuleAtFault) return;
    this.#skipped.push(ruleId);
    void tellBackground({ type: "ruleRanAway", ruleId });
  }
}
