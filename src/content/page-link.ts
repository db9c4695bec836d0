import * as v from "valibot";
import browser from "webextension-polyfill";
import { PAGE_EVENT } from "../messages/page.ts";
import { seen } from "./seen.ts";

/** Beyond this the page is not behaving like the site, and its requests go unheard. */
const MAX_OPEN_REQUESTS = 64;
/** A port on which no request arrives must not hold its place for ever. */
const REQUEST_TIMEOUT_MS = 1000;
/** The hook may give up while our answer is on its way, so the port stays open a little longer. */
const LAST_WORD_MS = 500;

function nextMessage(port: MessagePort): Promise<unknown> {
  return new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, REQUEST_TIMEOUT_MS);
  });
}

/**
 * Serves the hook in the page's world. `abandoned` fires if the hook stops waiting for the answer.
 * Anything that is not a valid request, and any failure, is answered with null: change nothing.
 */
export function servePage<Schema extends v.GenericSchema<unknown, { type: string }>>(
  schema: Schema,
  answer: (request: v.InferOutput<Schema>, abandoned: AbortSignal) => Promise<unknown>,
): void {
  let open = 0;
  document.addEventListener(PAGE_EVENT, async (event) => {
    const port = event instanceof MessageEvent ? event.ports[0] : undefined;
    // After an update this script lives on without its extension, and the id is gone.
    if (!port || !browser.runtime?.id || open >= MAX_OPEN_REQUESTS) return;
    event.preventDefault();
    open++;
    try {
      const request = v.parse(schema, await nextMessage(port));
      seen.hookSaw[request.type] = (seen.hookSaw[request.type] ?? 0) + 1;
      const abandonment = new AbortController();
      port.onmessage = () => abandonment.abort();
      port.postMessage((await answer(request, abandonment.signal)) ?? null);
    } catch {
      port.postMessage(null);
    } finally {
      open--;
      setTimeout(() => port.close(), LAST_WORD_MS);
    }
  });
}
