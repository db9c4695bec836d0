import { signal } from "@preact/signals-core";
import type { Problem } from "../messages/view.ts";

/** Chats that passed unjudged are on screen for about this long, and the viewer needs time to notice. */
const SHORTEST_MS = 10_000;

/** A problem that is shown for as long as its cause lasts, and never for less than `SHORTEST_MS`. */
export class Warning {
  readonly problem = signal<Problem | undefined>(undefined);
  #raisedAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  raise(problem: Problem): void {
    if (problem.cause !== this.problem.peek()?.cause) this.problem.value = problem;
    this.#raisedAt = performance.now();
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Call when the cause has ended. */
  end(): void {
    if (!this.problem.peek()) return;
    this.#timer ??= setTimeout(
      () => (this.problem.value = undefined),
      this.#raisedAt + SHORTEST_MS - performance.now(),
    );
  }
}
