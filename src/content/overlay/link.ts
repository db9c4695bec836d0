import { signal } from "@preact/signals-core";
import pLimit from "p-limit";
import { messageOf, NoAnswerError } from "../../core/errors.ts";
import type { OverlayApi, OverlayHost } from "../../messages/overlay.ts";
import { connect, messageChannel, type Remote } from "../../messages/rpc.ts";

/** A worker that has not answered for this long may be gone: its process killed, or the extension updated. */
const PATIENCE_MS = 3000;

/** The line to one overlay worker, which knows whether that worker is still drawing. */
export class OverlayLink {
  readonly health = signal<"well" | "silent" | "failed">("well");
  readonly #closer = new AbortController();
  readonly #worker: Remote<OverlayApi>;
  /** Copying comments takes the page's time, so each call waits for the one before it. */
  readonly #queue = pLimit(1);

  constructor(frame: HTMLIFrameElement) {
    const { port1, port2 } = new MessageChannel();
    const host: OverlayHost = { reportFailure: (message) => this.#fail(message) };
    this.#worker = connect(messageChannel(port1, this.#closer.signal), host);
    this.#closer.signal.addEventListener("abort", () => port1.close());
    // The frame is in a closed shadow root, where the page cannot point it elsewhere.
    frame.contentWindow?.postMessage(null, "*", [port2]);
  }

  /** Resolves once the call's effect has been drawn, or the link has ended. */
  call(work: (worker: Remote<OverlayApi>) => Promise<void>): Promise<void> {
    return this.#queue(async () => {
      const watchdog = setTimeout(() => (this.health.value = "silent"), PATIENCE_MS);
      try {
        await work(this.#worker);
        this.health.value = "well";
      } catch (error) {
        if (!NoAnswerError.is(error)) this.#fail(messageOf(error));
      }
      clearTimeout(watchdog);
    });
  }

  close(): void {
    this.#closer.abort();
  }

  #fail(message: string): void {
    console.warn("Komefurui: the overlay failed:", message);
    this.health.value = "failed";
    this.close();
  }
}
