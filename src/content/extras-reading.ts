import { signal } from "@preact/signals-core";
import type { Extras } from "../core/extras.ts";
import { type EngineClient, faultOf } from "../messages/engine-client.ts";
import type { Problem } from "../messages/view.ts";

/** Each publication decides every comment again. */
const PUBLISH_EVERY_MS = 1000;

/** Names, values and reading level for one reply. They take seconds, so they count as they arrive. */
export class ExtrasReading {
  readonly byText = signal<ReadonlyMap<string, Extras>>(new Map());
  readonly problem = signal<Problem | undefined>(undefined);
  readonly #reached = new Map<string, Extras>();

  /** Never rejects: a text that stays unread stays shown. */
  async read(engine: EngineClient, texts: readonly string[], life: AbortSignal): Promise<void> {
    const timer = setInterval(() => this.publish(), PUBLISH_EVERY_MS);
    try {
      await engine.readExtras(texts, this.#reached, life);
    } catch (error) {
      this.problem.value = { cause: "extras", detail: faultOf(error).detail };
    }
    clearInterval(timer);
    this.publish();
  }

  publish(): void {
    if (this.#reached.size > this.byText.peek().size) this.byText.value = new Map(this.#reached);
  }
}
