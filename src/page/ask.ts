import type { LiveRequest } from "../messages/live.ts";
import { GAVE_UP, PAGE_EVENT, type PageRequest, REPLY_DEADLINE_MS } from "../messages/page.ts";

/** Sends news that needs no answer. */
export function tell(request: PageRequest | LiveRequest): void {
  void ask(request, AbortSignal.timeout(REPLY_DEADLINE_MS));
}

/** Resolves with the content script's answer, or with undefined if there is none before `stop` fires. */
export function ask(request: PageRequest | LiveRequest, stop: AbortSignal): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  // The content script cancels the event to say that it is there, so its absence costs no wait.
  const isUnheard = document.dispatchEvent(
    new MessageEvent(PAGE_EVENT, { ports: [port2], cancelable: true }),
  );
  if (isUnheard) return Promise.resolve(undefined);

  return new Promise((resolve) => {
    const finish = (answer?: unknown) => {
      stop.removeEventListener("abort", giveUp);
      port1.close();
      resolve(answer);
    };
    const giveUp = () => {
      port1.postMessage(GAVE_UP);
      finish();
    };
    stop.addEventListener("abort", giveUp);
    port1.onmessage = ({ data }) => finish(data);
    port1.postMessage(request);
  });
}
