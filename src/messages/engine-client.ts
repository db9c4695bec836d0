import { effect, type ReadonlySignal, signal } from "@preact/signals-core";
import browser from "webextension-polyfill";
import type { Comment, Video } from "../core/comment.ts";
import { messageOf } from "../core/errors.ts";
import { type Extras, fileExtras } from "../core/extras.ts";
import { fileScores, type Scores } from "../core/scores.ts";
import { MAX_TEXT_LENGTH } from "../inference/config.ts";
import type { Matches, Rule } from "../rules/rule.ts";
import type { Settings } from "../settings/schema.ts";
import { tellBackground } from "./background.ts";
import {
  decodeTable,
  ENGINE_PORT,
  type EngineEvent,
  type EngineFault,
  type EngineRequest,
  type EngineStatus,
  type JobEvent,
} from "./engine.ts";
import { onPortEnd } from "./ports.ts";

export class EngineError extends Error {
  readonly fault: EngineFault;

  constructor(fault: EngineFault) {
    super(fault.detail);
    this.fault = fault;
  }
}

export function faultOf(error: unknown): EngineFault {
  return error instanceof EngineError ? error.fault : { cause: "silent", detail: messageOf(error) };
}

function clip(texts: readonly string[]): string[] {
  return texts.map((text) => text.slice(0, MAX_TEXT_LENGTH));
}

type Send = (request: EngineRequest) => void;
type Job = [request: (id: string) => EngineRequest, onEvent: (event: JobEvent) => void, signal?: AbortSignal];

/** A context's link to the engine. It connects when first needed, and again whenever the engine has gone. */
export class EngineClient {
  readonly status = signal<EngineStatus>({ state: "loading" });
  readonly #settings: ReadonlySignal<Settings>;
  readonly #rules: ReadonlySignal<Rule[]>;
  readonly #jobs = new Map<string, (event: JobEvent) => void>();
  #link: Promise<Send> | undefined;

  constructor(settings: ReadonlySignal<Settings>, rules: ReadonlySignal<Rule[]>) {
    this.#settings = settings;
    this.#rules = rules;
  }

  /** Starts loading the model before there is anything to score. */
  warm(): void {
    this.#connect().catch((error) => {
      this.status.value = { state: "failed", fault: faultOf(error) };
    });
  }

  /** Fills `into` as scores arrive, provisional ones first, and resolves when all are final. */
  async score(texts: readonly string[], into: Map<string, Scores>, signal?: AbortSignal): Promise<void> {
    await this.#run(
      (id) => ({ type: "score", id, texts: clip(texts) }),
      (event) => {
        if (event.type === "scores") fileScores(into, texts, { ...event, table: decodeTable(event.table) });
      },
      signal,
    );
  }

  /** Like `score`, for names, values and reading level. The first call loads their model. */
  async readExtras(texts: readonly string[], into: Map<string, Extras>, signal?: AbortSignal): Promise<void> {
    await this.#run(
      (id) => ({ type: "extras", id, texts: clip(texts) }),
      (event) => {
        if (event.type === "extras") fileExtras(into, texts, event);
      },
      signal,
    );
  }

  async match(comments: readonly Comment[], video: Video | undefined): Promise<Matches | undefined> {
    if (this.#rules.peek().length === 0) return undefined;
    const fields = comments.map(({ text, userId, commands, ngScore }) => ({
      text,
      userId,
      commands,
      ngScore,
    }));
    let matches: Matches | undefined;
    await this.#run(
      (id) => ({ type: "match", id, comments: fields, video }),
      (event) => {
        if (event.type === "matches") matches = event.matches;
      },
    );
    return matches;
  }

  /** An engine that went away in mid-job gets one more try. One that reported a fault does not. */
  async #run(...job: Job): Promise<void> {
    try {
      await this.#attempt(...job);
    } catch (error) {
      if (faultOf(error).cause !== "silent") throw error;
      await this.#attempt(...job);
    }
  }

  async #attempt(...[request, onEvent, signal]: Job): Promise<void> {
    const send = await this.#connect();
    signal?.throwIfAborted();
    const id = crypto.randomUUID();
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const cancel = () => {
      reject(signal?.reason);
      send({ type: "cancel", id });
    };
    this.#jobs.set(id, (event) => {
      if (event.type === "done") resolve();
      else if (event.type === "failed") reject(new EngineError(event.fault));
      else onEvent(event);
    });
    signal?.addEventListener("abort", cancel);
    try {
      send(request(id));
      await promise;
    } finally {
      this.#jobs.delete(id);
      signal?.removeEventListener("abort", cancel);
    }
  }

  #connect(): Promise<Send> {
    this.#link ??= this.#open().catch((error) => {
      this.#link = undefined;
      throw error;
    });
    return this.#link;
  }

  async #open(): Promise<Send> {
    // A port opened before the engine exists is never answered and never closed.
    await tellBackground({ type: "ensureEngine" });
    const port = browser.runtime.connect({ name: ENGINE_PORT });
    const send: Send = (request) => port.postMessage(request);
    const syncs = [
      effect(() => {
        const { backend, lightMode } = this.#settings.value;
        send({ type: "configure", backend, lightMode });
      }),
      effect(() => send({ type: "rules", json: JSON.stringify(this.#rules.value) })),
    ];
    port.onMessage.addListener((message) => {
      const event = message as EngineEvent;
      if (event.type === "status") this.status.value = event.status;
      else this.#jobs.get(event.id)?.(event);
    });
    onPortEnd(port, () => {
      for (const stop of syncs) stop();
      this.#link = undefined;
      const fault: EngineFault = { cause: "silent", detail: "the engine was closed" };
      for (const [id, onEvent] of this.#jobs) onEvent({ type: "failed", id, fault });
    });
    return send;
  }
}
