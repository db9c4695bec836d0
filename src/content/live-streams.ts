import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Lull } from "../messages/view.ts";
import type { Program } from "../niconico/live-program.ts";

/** A page that has had no segment open for this long is not just starting, or between two of them. */
const SEGMENT_EXPECTED_MS = 5000;

/** Whether chats are coming, and if not, why. */
export class LiveStreams {
  readonly #program: ReadonlySignal<Program | undefined>;
  readonly #hasHadSegment = signal(false);
  readonly #hasHadHistory = signal(false);
  readonly #isOverdue = signal(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** A broadcast that should have a chat has opened no segment, so its chats may be passing by another way. */
  readonly areMissing = computed(() => {
    const program = this.#program.value;
    return program !== undefined && !program.offAir && !this.#hasHadSegment.value && this.#isOverdue.value;
  });

  readonly lull = computed((): Lull | undefined => {
    if (this.#hasHadSegment.value) return this.#isOverdue.value ? "stopped" : undefined;
    // A time-shift is an ended broadcast whose chats come as history.
    return this.#hasHadHistory.value ? undefined : this.#program.value?.offAir;
  });

  constructor(program: ReadonlySignal<Program | undefined>) {
    this.#program = program;
  }

  notePageLoaded(): void {
    if (!this.#hasHadSegment.value) this.noteOpenSegments(0);
  }

  noteOpenSegments(count: number): void {
    clearTimeout(this.#timer);
    if (count > 0) {
      this.#isOverdue.value = false;
      this.#hasHadSegment.value = true;
    } else this.#timer = setTimeout(() => (this.#isOverdue.value = true), SEGMENT_EXPECTED_MS);
  }

  noteHistory(): void {
    this.#hasHadHistory.value = true;
  }
}
