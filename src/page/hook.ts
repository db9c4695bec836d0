/** Returns the response that the page should get. If it throws, the page gets the site's own. */
export type Interceptor = (response: Response, signal: AbortSignal | undefined) => Promise<Response>;

/** Wraps whatever `fetch` is now, so that other extensions' wrappers keep working in either order. */
export function hookFetch(route: (url: URL) => Interceptor | undefined): void {
  window.fetch = new Proxy(window.fetch, {
    apply(previous, self, args: Parameters<typeof fetch>) {
      const pending: Promise<Response> = Reflect.apply(previous, self, args);
      const [input, init] = args;
      const request = input instanceof Request ? input : undefined;
      const url = URL.parse(request?.url ?? String(input), location.href);
      const intercept = url && route(url);
      if (!intercept) return pending;

      const signal = init?.signal ?? request?.signal;
      return pending.then(async (response) => {
        if (!response.ok) return response;
        const result = await intercept(response, signal).catch(() => response);
        signal?.throwIfAborted();
        return result;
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
