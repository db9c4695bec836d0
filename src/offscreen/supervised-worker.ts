import { connect, messageChannel, notify, type Remote } from "../messages/rpc.ts";

interface Supervisor {
  /** A killed worker raises no event, but it does let go of its locks. */
  watchLock(name: string): void;
}

/** A worker whose calls fail, instead of hanging, when it dies or falls silent. Once stopped it stays so. */
export class SupervisedWorker<Api> {
  readonly #stopper = new AbortController();
  readonly stopped = this.#stopper.signal;
  readonly #api: Remote<Api>;
  #openCalls = 0;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** The worker may call the functions of `host`. */
  constructor(worker: Worker, host: object = {}) {
    const supervisor: Supervisor = {
      watchLock: (name) => void navigator.locks.request(name, () => this.stop("the worker was stopped")),
    };
    this.#api = connect(messageChannel(worker, this.stopped), { ...host, ...supervisor });
    worker.onerror = ({ message }) => this.stop(message ?? "the worker did not start");
    this.stopped.addEventListener("abort", () => worker.terminate());
  }

  /** The worker is stopped if it has calls and finishes none for `silenceLimitMs`. */
  async call<Result>(silenceLimitMs: number, work: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (this.#openCalls++ === 0) this.allowSilence(silenceLimitMs);
    try {
      return await work(this.#api);
    } finally {
      if (--this.#openCalls > 0) this.allowSilence(silenceLimitMs);
      else clearTimeout(this.#watchdog);
    }
  }

  /** Starts the wait for an answer afresh. */
  allowSilence(limitMs: number): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.stop("the worker stopped answering"), limitMs);
  }

  stop(reason: string): void {
    this.#stopper.abort(reason);
  }
}

/** The worker's side: offers `api` to its supervisor, and returns the host's functions. */
export function serveSupervisor<Host>(api: object): Remote<Host> {
  const host = connect<Host & Supervisor>(messageChannel(self), api);
  const name = crypto.randomUUID();
  void navigator.locks.request(name, () => {
    notify((host as Remote<Supervisor>).watchLock(name));
    return new Promise(() => {});
  });
  return host;
}
