import { signal } from "@preact/signals-core";
import pLimit from "p-limit";
import browser from "webextension-polyfill";
import type { Video } from "../core/comment.ts";
import { messageOf, NoAnswerError } from "../core/errors.ts";
import { MAX_TEXT_LENGTH } from "../inference/config.ts";
import type { ModelName, TextReading } from "../inference/reader.ts";
import type { Engine } from "../judge/engine.ts";
import type { Matchable, MatchesByIndex } from "../rules/matcher.ts";
import { readStored } from "../settings/formats.ts";
import { background } from "./background.ts";
import { ENGINE_PORT, type EngineApi, type EngineStatus, type StatusListener } from "./engine.ts";
import { unpack } from "./packed-readings.ts";
import { connect, type Remote } from "./rpc.ts";
import { runtimeChannel } from "./runtime-channel.ts";

interface Connection {
  engine: Remote<EngineApi>;
  hasRules: boolean;
}

function modelSetupOf(stored: unknown): string {
  const { enabled, backend, lightMode } = readStored("settings", stored);
  return `${enabled} ${backend} ${lightMode}`;
}

/** A context's link to the engine. It connects when first needed, and again whenever the engine has gone. */
export class EngineClient implements Engine {
  readonly status = signal<EngineStatus>({ state: "loading" });
  readonly rulesRevision = signal(0);
  readonly isInForce = (ruleId: string): boolean => this.#ruleIds?.has(ruleId) ?? true;
  /** Undefined until the rules change. */
  #ruleIds: Set<string> | undefined;
  #connection: Promise<Connection> | undefined;
  /** They wait here, not in the worker, so that a busy chat builds no backlog of answers that nobody wants. */
  readonly #slowReads = pLimit(2);

  constructor() {
    browser.storage.local.onChanged.addListener(({ rules, settings }) => {
      const isModelChanged = settings && modelSetupOf(settings.oldValue) !== modelSetupOf(settings.newValue);
      if ((rules || isModelChanged) && this.#connection) {
        this.#keep(this.#connection.then(({ engine }) => this.#setUp(engine)));
      }
      if (!rules) return;
      const inForce = readStored("rules", rules.newValue).filter(({ disabled }) => !disabled);
      this.#ruleIds = new Set(inForce.map(({ id }) => id));
      this.rulesRevision.value++;
    });
    // A page in the back/forward cache hears of no changes.
    addEventListener("pageshow", ({ persisted }) => persisted && this.rulesRevision.value++);
  }

  /** Starts loading the model before there is anything to read. */
  warm(): void {
    this.#call(async () => {}).catch((error) => {
      this.status.value = { state: "failed", fault: { cause: "silent", detail: messageOf(error) } };
    });
  }

  async read(texts: string[], model: ModelName, stopped?: AbortSignal): Promise<TextReading[]> {
    const clipped = texts.map((text) => text.slice(0, MAX_TEXT_LENGTH));
    const send = async () =>
      stopped?.aborted ? [] : unpack(await this.#call(({ engine }) => engine.read(clipped, model)));
    return model === "fast" ? send() : this.#slowReads(send);
  }

  match(comments: Matchable[], video: Video | undefined): Promise<MatchesByIndex> {
    return this.#call(async ({ engine, hasRules }) => (hasRules ? engine.match(comments, video) : {}));
  }

  /** An engine that went away in mid-call gets one more try. One that reported an error does not. */
  #call<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    const attempt = () => (this.#connection ?? this.#keep(this.#open())).then(work);
    return attempt().catch((error) => (NoAnswerError.is(error) ? attempt() : Promise.reject(error)));
  }

  #keep(connection: Promise<Connection>): Promise<Connection> {
    this.#connection = connection;
    connection.catch(() => {
      if (this.#connection === connection) this.#connection = undefined;
    });
    return connection;
  }

  async #open(): Promise<Connection> {
    // A port opened before the engine exists is never answered and never closed.
    await background().ensureEngine();
    const channel = runtimeChannel(browser.runtime.connect({ name: ENGINE_PORT }));
    channel.closed.addEventListener("abort", () => {
      this.#connection = undefined;
      this.status.value = { state: "loading" };
    });
    const listener: StatusListener = {
      setStatus: (status) => {
        this.status.value = status;
      },
    };
    return this.#setUp(connect<EngineApi>(channel, listener));
  }

  async #setUp(engine: Remote<EngineApi>): Promise<Connection> {
    return { engine, ...(await engine.reloadSetup()) };
  }
}
