import { tellBackground } from "../messages/background.ts";
import type { EngineFault, JobEvent, MatchRequest } from "../messages/engine.ts";
import { watchLifeline } from "./lifeline.ts";
import type { FromRulesWorker, ToRulesWorker } from "./rules-worker.ts";

/** A sound regex reads the largest video in milliseconds. This leaves time to match again before the deadline. */
const REGEX_LIMIT_MS = 800;

/** Matches the viewer's rules in a worker, because only terminating one can stop a runaway regex. */
export class RulesHost {
  readonly #onJob: (event: JobEvent) => void;
  /** The worker answers in this order. */
  readonly #queue: MatchRequest[] = [];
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
    this.#queue.push(request);
    if (this.#worker) this.#post(request);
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
    this.#post({ type: "rules", json: this.#json, skipped: this.#skipped });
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
    this.#skipped.push(ruleId);
    this.#restart();
    void tellBackground({ type: "ruleRanAway", ruleId });
  }
}
