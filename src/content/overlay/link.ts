import { signal } from "@preact/signals-core";
import type { FromOverlay, OverlayCommand, ToOverlay } from "../../messages/overlay.ts";

/** A worker that has not answered for this long may be gone: its process killed, or the extension updated. */
const PATIENCE_MS = 3000;

/** The line to one overlay worker. Commands are numbered, sent in order, and confirmed once drawn. */
export class Link {
  /** The number of the last confirmed command. */
  readonly done = signal(0);
  readonly health = signal<"well" | "silent" | "failed">("well");

  readonly #port: MessagePort;
  readonly #outbox: ToOverlay[] = [];
  #sent = 0;
  #isYielding = false;
  #watchdog: number | undefined;

  constructor(frame: HTMLIFrameElement) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#receive(data);
    // The frame is in a closed shadow root, where the page cannot point it elsewhere.
    frame.contentWindow?.postMessage(null, "*", [port2]);
  }

  /** Returns the command's number. */
  send(command: OverlayCommand): number {
    this.#outbox.push({ ...command, id: ++this.#sent });
    this.#awaitAnswer();
    this.#flush();
    return this.#sent;
  }

  close(): void {
    clearTimeout(this.#watchdog);
    this.#outbox.length = 0;
    this.#port.close();
  }

  /** Copying comments takes the page's time, so each batch of them ends the task. */
  #flush(): void {
    while (!this.#isYielding && this.#outbox.length > 0) {
      const command = this.#outbox.shift();
      this.#port.postMessage(command);
      if (command?.type !== "comments") continue;
      this.#isYielding = true;
      setTimeout(() => {
        this.#isYielding = false;
        this.#flush();
      });
    }
  }

  #awaitAnswer(): void {
    this.#watchdog ??= window.setTimeout(() => {
      if (this.health.value === "well") this.health.value = "silent";
    }, PATIENCE_MS);
  }

  #receive(message: FromOverlay): void {
    if (message.type === "failed") {
      console.warn("Komefurui: the overlay failed:", message.message);
      this.health.value = "failed";
      this.close();
      return;
    }
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
    if (message.id < this.#sent) this.#awaitAnswer();
    this.done.value = message.id;
    this.health.value = "well";
  }
}
