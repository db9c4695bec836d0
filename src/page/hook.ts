/** Returns the response that the page should get. If it throws, the page gets the site's own. */
export type Interceptor = (response: Response, signal: AbortSignal | undefined) => Promise<Response>;

/**
 * Wraps whatever `fetch` is now, so that other extensions' wrappers keep working in either order.
 * `onFailure` hears of routed requests that came to nothing, unless the page itself called them off.
 */
export function hookFetch(
  route: (url: URL) => Interceptor | undefined,
  onFailure?: (url: URL, requestBody: unknown) => void,
): void {
  window.fetch = new Proxy(window.fetch, {
    apply(previous, self, args: Parameters<typeof fetch>) {
      const pending: Promise<Response> = Reflect.apply(previous, self, args);
      const [input, init] = args;
      const request = input instanceof Request ? input : undefined;
      const url = URL.parse(request?.url ?? String(input), location.href);
      const intercept = url && route(url);
      if (!intercept) return pending;

      const signal = init?.signal ?? request?.signal;
      const intercepted = pending
        .then((response) => (response.ok ? intercept(response, signal) : undefined))
        .catch(() => undefined);
      // On a branch of its own, so that a fault here cannot reach the page's request.
      void intercepted.then((result) => {
        if (!result && signal?.reason?.name !== "AbortError") onFailure?.(url, init?.body);
      });
      return pending.then(async (response) => {
        const result = await intercepted;
        signal?.throwIfAborted();
        return result ?? response;
      });
    },
  });
}

/** A response that differs from the site's in its body alone. */
export function withBody(original: Response, body: BodyInit): Response {
  const { status, statusText } = original;
  const headers = new Headers(original.headers);
  headers.delete("content-length");
  return asFrom(original, new Response(body, { status, statusText, headers }));
}

/** Gives a response, and its clones, the properties that the constructor cannot set. */
function asFrom({ url, type, redirected }: Response, response: Response): Response {
  return Object.defineProperties(response, {
    url: { value: url },
    type: { value: type },
    redirected: { value: redirected },
    clone: { value: () => asFrom(response, Response.prototype.clone.call(response)), writable: true },
  });
}
