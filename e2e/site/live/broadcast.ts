import { EventEmitter, once } from "node:events";
import { type ChatDraft, chatMessage, encodeEntry, encodeHistory, encodeSegment } from "./frames.ts";
import { Segment } from "./segment.ts";

export const MESSAGE_SERVER = "https://mpn.live.nicovideo.jp";
const historyUrl = (index: number) => `${MESSAGE_SERVER}/data/backward/v4/${index}`;
export const HISTORY_URL = historyUrl(0);
/** The real size of a reply is unknown. */
const MESSAGES_PER_HISTORY_REPLY = 3000;
export const SEGMENT_MS = 16_000;
export const VIEWER = { id: 1, hashedUserId: "a:viewer" };

/** A broadcast's chat. Two segments are always open: the current one, and the next, still empty. */
export class Broadcast {
  /** A broadcast that has not begun has no chat. One that has ended is a time-shift: all of it is history. */
  status: "RELEASED" | "ON_AIR" | "ENDED" = "ON_AIR";
  /** ChunkedMessages from before the viewer came. */
  history: object[] = [];
  readonly #segments = new Map<number, Segment>();
  readonly #announcements = new EventEmitter();
  readonly #startedAt = performance.now();
  #current = 0;
  #chats = 0;

  /** The segment that chats go to, or the one `ahead` of it. */
  segment(ahead = 0): Segment {
    const index = this.#current + ahead;
    const segment = this.#segments.get(index) ?? new Segment(`${MESSAGE_SERVER}/data/segment/v4/${index}`);
    this.#segments.set(index, segment);
    return segment;
  }

  findSegment(url: string): Segment | undefined {
    return [...this.#segments.values()].find((segment) => segment.url === url);
  }

  /** Numbers chats, and places them at the present unless they have a time of their own. */
  messages(drafts: readonly (ChatDraft | string)[]): object[] {
    const vposMs = performance.now() - this.#startedAt;
    return drafts.map((draft) =>
      chatMessage(++this.#chats, { vposMs, ...(typeof draft === "string" ? { text: draft } : draft) }),
    );
  }

  say(...drafts: (ChatDraft | string)[]): void {
    this.segment().write(encodeSegment(this.messages(drafts)));
  }

  /** Ends the current segment and announces a further one. */
  advance(): void {
    this.segment().end();
    this.#segments.delete(this.#current - 1);
    this.#current++;
    this.#announcements.emit("segment");
  }

  /** Closes the open segments, and announces no more. */
  finish(): void {
    this.status = "ENDED";
    for (const segment of this.#segments.values()) segment.end();
    this.#announcements.emit("segment");
  }

  /** Reply 0 has the newest messages, and each names the one before it. */
  packedHistory(index: number): Buffer {
    const end = this.history.length - index * MESSAGES_PER_HISTORY_REPLY;
    const start = Math.max(0, end - MESSAGES_PER_HISTORY_REPLY);
    return encodeHistory(this.history.slice(start, end), start > 0 ? historyUrl(index + 1) : undefined);
  }

  /** The view stream's answer. The stand-in's `at` is simply a segment's number. */
  async entries(at: string | null): Promise<Buffer> {
    const join = (...entries: object[]) => Buffer.concat(entries.map(encodeEntry));
    if (at === "now") {
      return join({ backward: { segment: { uri: HISTORY_URL } } }, { next: { at: this.#current } });
    }
    const index = Number(at);
    while (this.status === "ON_AIR" && index > this.#current + 1) await once(this.#announcements, "segment");
    if (this.status !== "ON_AIR") return join();
    return join({ segment: { uri: this.segment(index - this.#current).url } }, { next: { at: index + 1 } });
  }
}
