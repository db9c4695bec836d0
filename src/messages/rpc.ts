// Typed calls between the extension's contexts. Each end of a channel may offer functions and call the other's.
import { type Endpoint, expose, releaseProxy, wrap } from "comlink";
import { NoAnswerError } from "../core/errors.ts";

export type Remote<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export interface Channel {
  send(message: unknown): void;
  listen(receive: (message: unknown) => void): void;
  /** Once it fires, calls fail with a `NoAnswerError` that gives its reason. */
  closed: AbortSignal;
}

/** The little that is needed of Comlink's messages. */
type Message = { type?: string; path?: string[] } | undefined;

function toEndpoint({ send, listen, closed }: Channel, accepts: (message: Message) => boolean): Endpoint {
  return {
    // Comlink sends RELEASE when a proxy is collected, which would wake the service worker for nothing.
    postMessage: (message: Message) => closed.aborted || message?.type === "RELEASE" || send(message),
    addEventListener: (_, listener) =>
      listen((data) => accepts(data as Message) && (listener as (event: object) => void)({ data })),
    removeEventListener() {},
  };
}

const acceptAll = (): boolean => true;

/** Comlink keeps a proxy's channel, and all that it leads to, until the proxy is released or collected. */
function releaseOnClose(proxy: WeakRef<{ [releaseProxy](): void }>, closed: AbortSignal): void {
  closed.addEventListener("abort", () => proxy.deref()?.[releaseProxy]());
}

/** Nothing that the channel holds may lead back to `theirs`, or it could never be collected. */
function remoteOf<Theirs>(channel: Channel): Remote<Theirs> {
  const { closed } = channel;
  const theirs = wrap<Record<string, (...args: unknown[]) => unknown>>(toEndpoint(channel, acceptAll));
  releaseOnClose(new WeakRef(theirs), closed);
  const call = (name: string, args: unknown[]) =>
    new Promise((resolve, reject) => {
      const fail = () => reject(new NoAnswerError(String(closed.reason)));
      if (closed.aborted) return fail();
      closed.addEventListener("abort", fail);
      Promise.resolve(theirs[name]?.(...args))
        .then(resolve, reject)
        .finally(() => closed.removeEventListener("abort", fail));
    });
  return new Proxy({} as Remote<Theirs>, {
    // With a `then`, awaiting the proxy would call the other end.
    get: (_, name: string) => (name === "then" ? undefined : (...args: unknown[]) => call(name, args)),
  });
}

/** Offers `ours` to the other end, and returns the other end's functions. */
export function connect<Theirs>(channel: Channel, ours: object = {}): Remote<Theirs> {
  // Comlink would also let the caller read and set properties, and a web page can embed some of our frames.
  const isCall = (message: Message) =>
    message?.type === "APPLY" && message.path?.length === 1 && Object.hasOwn(ours, String(message.path[0]));
  expose(ours, toEndpoint(channel, isCall));
  return remoteOf(channel);
}

/** For a call whose answer nobody waits for. If the other end has gone, there is nobody left to tell. */
export function notify(call: Promise<unknown>): void {
  call.catch((error) => NoAnswerError.is(error) || console.error(error));
}

/** A channel over a MessagePort, or between a worker and its page. */
export function messageChannel(
  target: EventTarget & { postMessage(message: unknown): void; start?(): void },
  closed: AbortSignal = new AbortController().signal,
): Channel {
  target.start?.();
  return {
    send: (message) => target.postMessage(message),
    listen: (receive) => target.addEventListener("message", (event) => receive((event as MessageEvent).data)),
    closed,
  };
}
