import { LIVE_JUDGING_MS } from "../messages/live.ts";
import { readHashedUserId, streamKindOf } from "../niconico/live-site.ts";
import { ask } from "./ask.ts";
import { type Interceptor, withBody } from "./hook.ts";
import type { Judge } from "./live-queue.ts";
import { filterStream } from "./live-stream.ts";

let hashedUserId: string | undefined;

const judge: Judge = async (chats, heldSince, stop) =>
  ask({ type: "chats", chats, heldSince, hashedUserId }, stop);

function tell(type: "segmentOpened" | "streamMalformed"): void {
  void ask({ type }, AbortSignal.timeout(LIVE_JUDGING_MS));
}

/** Listens in on the page's sockets. The id comes with the streams' address, so it is known before any chat. */
export function followViewer(): void {
  window.WebSocket = new Proxy(window.WebSocket, {
    construct(previous, args, target) {
      const socket: WebSocket = Reflect.construct(previous, args, target);
      socket.addEventListener("message", ({ data }) => {
        hashedUserId = readHashedUserId(data) ?? hashedUserId;
      });
      return socket;
    },
  });
}

export function routeLiveRequest(url: URL): Interceptor | undefined {
  const kind = streamKindOf(url);
  if (!kind) return undefined;
  return async (response, signal) => {
    if (!response.body) return response;
    if (kind === "segment") tell("segmentOpened");
    const onMalformed = () => tell("streamMalformed");
    return withBody(response, filterStream(response.body, { kind, judge, onMalformed, signal }));
  };
}
