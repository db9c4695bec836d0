import { readHashedUserId, streamKindOf } from "../niconico/live-site.ts";
import { ask, tell } from "./ask.ts";
import { type Interceptor, withBody } from "./hook.ts";
import type { AskWhichToDrop } from "./live-queue.ts";
import { filterStream } from "./live-stream.ts";

let hashedUserId: string | undefined;
/** How many open streams are passing unread. */
let openStreams = 0;

async function onUnreadable(ended?: Promise<unknown>): Promise<void> {
  if (ended) {
    tell({ type: "unreadable", openStreams: ++openStreams });
    await ended;
    openStreams--;
  }
  tell({ type: "unreadable", openStreams });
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
    if (kind === "segment") tell({ type: "segmentOpened" });
    const askWhichToDrop: AskWhichToDrop = async (chats, heldSince, stop) =>
      ask({ type: "chats", stream: kind, chats, heldSince, hashedUserId }, stop);
    return withBody(
      response,
      filterStream(response.body, { kind, ask: askWhichToDrop, onUnreadable, signal }),
    );
  };
}
