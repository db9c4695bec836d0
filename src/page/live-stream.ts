import { FrameCutter, joinBytes } from "../niconico/live-frames.ts";
import type { StreamKind } from "../niconico/live-site.ts";
import { type AskWhichToDrop, FrameQueue } from "./live-queue.ts";

/** With this much waiting for verdicts, the network waits too. */
const MAX_HELD_BYTES = 1024 * 1024;

export interface Filtering {
  kind: StreamKind;
  ask: AskWhichToDrop;
  /** `ended` settles when the stream does, whether it is closed, cancelled or broken. */
  onOpen?(ended: Promise<unknown>): void;
  /** Some bytes passed unread. If all later ones will too, `ended` settles when the stream does. */
  onUnreadable(ended?: Promise<unknown>): void;
  /** The signal of the page's request. */
  signal?: AbortSignal;
}

/**
 * The same bytes, less the chats that are hidden. The source is read only while the page waits for
 * data, and then without pause, so that no chat's wait begins behind another's.
 */
export function filterStream(
  source: ReadableStream<Uint8Array>,
  { kind, ask, onOpen, onUnreadable, signal }: Filtering,
): ReadableStream<Uint8Array> {
  const reader = source.getReader();
  const ended = reader.closed.catch(() => {});
  onOpen?.(ended);
  const cutter = new FrameCutter(kind);
  let wake = () => {};
  const queue = new FrameQueue(ask, () => wake());
  let isReading = false;
  let isCancelled = false;
  let end: { hasFailed: boolean; error?: unknown } | undefined;

  async function read(): Promise<void> {
    isReading = true;
    try {
      const { done, value } = await reader.read();
      const hadLostTrack = cutter.hasLostTrack;
      const frames = done ? [] : cutter.push(value);
      if (done) end = { hasFailed: false };
      queue.add(frames);
      if (cutter.hasLostTrack && !hadLostTrack) onUnreadable(ended);
      else if (frames.some(({ isUnreadable }) => isUnreadable)) onUnreadable();
    } catch (error) {
      end = { hasFailed: true, error };
    }
    if (end) queue.add(cutter.flush());
    isReading = false;
    wake();
  }

  // A byte stream, as the site's own is, so that a reader may bring its own buffer.
  return new ReadableStream({
    type: "bytes",
    start(controller) {
      // The page's own abort is not kept waiting. Any other error follows the frames that came before it.
      reader.closed.catch((error) => signal?.aborted && controller.error(error));
    },
    async pull(controller) {
      while (!isCancelled) {
        const ready = queue.take();
        if (ready.length > 0) return controller.enqueue(joinBytes(ready));
        if (end && queue.heldBytes === 0) {
          if (end.hasFailed) throw end.error;
          controller.close();
          return controller.byobRequest?.respond(0);
        }
        await new Promise<void>((resolve) => {
          wake = resolve;
          if (!end && !isReading && queue.heldBytes < MAX_HELD_BYTES) void read();
        });
      }
    },
    cancel(reason) {
      isCancelled = true;
      return reader.cancel(reason);
    },
  });
}
