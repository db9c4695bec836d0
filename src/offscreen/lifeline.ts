// A killed worker raises no event, but it does let go of its locks.

/** Call in a worker, as it starts. */
export function holdLifeline(): void {
  const lifeline = crypto.randomUUID();
  void navigator.locks.request(lifeline, () => {
    self.postMessage({ lifeline });
    return new Promise(() => {});
  });
}

/** Call before any other listener is added. `onEnd` also follows `terminate()`. */
export function watchLifeline(worker: Worker, onEnd: () => void): void {
  worker.addEventListener("message", (event: MessageEvent<{ lifeline?: string }>) => {
    if (!event.data.lifeline) return;
    event.stopImmediatePropagation();
    void navigator.locks.request(event.data.lifeline, onEnd);
  });
}
