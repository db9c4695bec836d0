import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";
import { type Chat, readChat } from "./live-chat.ts";
import type { StreamKind } from "./live-site.ts";

/** A chat takes about a hundred bytes. A frame that claims more than this has a broken length. */
export const MAX_FRAME_BYTES = 1024 * 1024;

const PACKED_SEGMENT = { messages: 1 };

/** A run of a stream's bytes. Removing one that holds a chat leaves a valid stream. */
export interface Frame {
  bytes: Uint8Array;
  chat?: Chat;
  /** Its length is sound, but its content is not protobuf. */
  isUnreadable?: true;
}

/** Each steps over one frame and returns its ChunkedMessage, if it has one. */
const FRAMINGS: Record<StreamKind, (reader: BinaryReader) => Uint8Array | undefined> = {
  segment: (reader) => reader.bytes(),
  // History is one PackedSegment with no length before it, so its own fields serve as frames.
  history(reader) {
    const [field, type] = reader.tag();
    if (field === PACKED_SEGMENT.messages && type === WireType.LengthDelimited) return reader.bytes();
    reader.skip(type, field);
    return undefined;
  },
};

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** Cuts a stream into frames, wherever its chunks begin and end. Every byte comes out once, in order. */
export class FrameCutter {
  /** After a broken length no later frame can be found, so bytes come out as they went in, with no chats. */
  hasLostTrack = false;
  readonly #kind: StreamKind;
  #rest: Uint8Array = new Uint8Array();

  constructor(kind: StreamKind) {
    this.#kind = kind;
  }

  /** The frames that this chunk completes. */
  push(chunk: Uint8Array): Frame[] {
    this.#rest = this.#rest.length > 0 ? joinBytes([this.#rest, chunk]) : chunk;
    const frames: Frame[] = [];
    try {
      while (!this.hasLostTrack && this.#rest.length > 0) {
        const frame = this.#next();
        if (!frame) break;
        frames.push(frame);
        this.#rest = this.#rest.subarray(frame.bytes.length);
      }
    } catch {
      this.hasLostTrack = true;
    }
    return this.hasLostTrack ? [...frames, ...this.flush()] : frames;
  }

  /** Gives up the bytes of an unfinished frame. */
  flush(): Frame[] {
    const bytes = this.#rest;
    this.#rest = new Uint8Array();
    return bytes.length > 0 ? [{ bytes }] : [];
  }

  /** Undefined while the frame is unfinished. */
  #next(): Frame | undefined {
    const reader = new BinaryReader(this.#rest);
    let message: Uint8Array | undefined;
    try {
      message = FRAMINGS[this.#kind](reader);
    } catch (error) {
      // That is how the reader says that it ran out of bytes. It then stands where the frame would end.
      if (!(error instanceof RangeError)) throw error;
    }
    if (reader.pos > MAX_FRAME_BYTES) throw new Error("the frame is too large");
    if (reader.pos > reader.len) return undefined;
    const bytes = this.#rest.subarray(0, reader.pos);
    try {
      return { bytes, chat: message && readChat(message) };
    } catch {
      return { bytes, isUnreadable: true };
    }
  }
}
