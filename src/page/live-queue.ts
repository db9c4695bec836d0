import { MAX_CHATS_PER_REQUEST } from "../messages/live.ts";
import { REPLY_DEADLINE_MS } from "../messages/page.ts";
import type { Chat } from "../niconico/live-chat.ts";
import type { Frame } from "../niconico/live-frames.ts";

/** Resolves with the positions of the chats to drop, or with anything else once `stop` fires. */
export type AskWhichToDrop = (chats: Chat[], heldSince: number, stop: AbortSignal) => Promise<unknown>;

/** While one batch is being judged the next gathers, but no longer than this. */
const GATHER_MS = 60;
/** With this many batches unanswered, as while the model loads, the next gathers until one of them is. */
const MAX_UNANSWERED = 6;
const GRACE_MS = 30;

interface Batch {
  frames: Frame[];
  since: number;
  isSettled: boolean;
}

/** Holds a stream's frames until they are judged or their time is up, and gives them back in order. */
export class FrameQueue {
  /** Of every frame that has not been taken. */
  heldBytes = 0;
  readonly #ask: AskWhichToDrop;
  readonly #onSettled: () => void;
  readonly #batches: Batch[] = [];
  #gathering: Batch | undefined;
  #gatherTimer: ReturnType<typeof setTimeout> | undefined;
  #judging = 0;

  constructor(ask: AskWhichToDrop, onSettled: () => void) {
    this.#ask = ask;
    this.#onSettled = onSettled;
  }

  add(frames: readonly Frame[]): void {
    for (const frame of frames) {
      const batch = this.#gathering ?? this.#startBatch();
      this.heldBytes += frame.bytes.length;
      if (batch.frames.push(frame) === MAX_CHATS_PER_REQUEST) void this.#send();
    }
    if (this.#judging === 0) void this.#send();
  }

  /** The kept frames that wait for no earlier one. */
  take(): Uint8Array[] {
    const waiting = this.#batches.findIndex(({ isSettled }) => !isSettled);
    const ready = this.#batches.splice(0, waiting < 0 ? this.#batches.length : waiting);
    const kept = ready.flatMap(({ frames }) => frames.map(({ bytes }) => bytes));
    for (const { length } of kept) this.heldBytes -= length;
    return kept;
  }

  #startBatch(): Batch {
    this.#gathering = { frames: [], since: performance.now(), isSettled: false };
    this.#batches.push(this.#gathering);
    this.#gatherTimer = setInterval(() => this.#judging < MAX_UNANSWERED && this.#send(), GATHER_MS);
    return this.#gathering;
  }

  async #send(): Promise<void> {
    const batch = this.#gathering;
    if (!batch) return;
    this.#gathering = undefined;
    clearInterval(this.#gatherTimer);

    const chats = batch.frames.flatMap(({ chat }) => chat ?? []);
    if (chats.length > 0) {
      this.#judging++;
      const answer = await this.#askInTime(chats, batch.since);
      this.#judging--;
      this.#drop(batch, new Set(Array.isArray(answer) ? answer.map((index) => chats[index]) : []));
    }
    batch.isSettled = true;
    this.#onSettled();
    if (this.#judging === 0) void this.#send();
  }

  #drop(batch: Batch, dropped: ReadonlySet<Chat | undefined>): void {
    batch.frames = batch.frames.filter(({ chat, bytes }) => {
      const isDropped = chat !== undefined && dropped.has(chat);
      if (isDropped) this.heldBytes -= bytes.length;
      return !isDropped;
    });
  }

  async #askInTime(chats: Chat[], since: number): Promise<unknown> {
    const stop = new AbortController();
    // Two timers, so that after a long task of the page's the content script still gets a turn to answer.
    let timer = setTimeout(
      () => (timer = setTimeout(() => stop.abort(), GRACE_MS)),
      since + REPLY_DEADLINE_MS - GRACE_MS - performance.now(),
    );
    const answer = await this.#ask(chats, since, stop.signal).catch(() => undefined);
    clearTimeout(timer);
    return answer;
  }
}
