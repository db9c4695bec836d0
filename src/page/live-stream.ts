import { FrameCutter, joinBytes } from "../niconico/live-frames.ts";
import type { StreamKind } from "../niconico/live-site.ts";
import { FrameQueue, type Judge } from "./live-queue.ts";

/** With this much waiting for verdicts, the network waits too. */
const MAX_HELD_BYTES = 1024 * 1024;

export interface Filtering {
  kind: StreamKind;
  judge: Judge;
  onMalformed(): void;
  /** The signal of the page's request. */
  signal?: AbortSignal;
}

/**
 * The same bytes, less the chats that the judge drops. The source is read only while the page waits for
 * data, and then without pause, so that no chat's wait begins behind another's.
 */
export function filterStream(
  source: ReadableStream<Uint8Array>,
  { kind, judge, onMalformed, signal }: Filtering,
): ReadableStream<Uint8Array> {
  const reader = source.getReader();
  const cutter = new FrameCutter(kind);
  let wake = () => {};
  const queue = new FrameQueue(judge, () => wake());
  let isReading = false;
  let isCancelled = false;
  let end: { hasFailed: boolean; error?: unknown } | undefined;

  async function read(): Promise<void> {
    isReading = true;
    try {
      const { done, value } = await reader.read();
      const wasMalformed = cutter.isMalformed;
      if (done) end = { hasFailed: false };
      else queue.add(cutter.push(value));
      if (cutter.isMalformed && !wasMalformed) onMalformed();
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
