// What the hook needs to know of live.nicovideo.jp's traffic. It runs in the page, so it uses no library.

export type StreamKind = "segment" | "history";

const MESSAGE_HOST = "mpn.live.nicovideo.jp";

/** The message server's other streams, the view and the snapshots, are left alone. */
export function streamKindOf({ hostname, pathname }: URL): StreamKind | undefined {
  if (hostname !== MESSAGE_HOST) return undefined;
  if (pathname.startsWith("/data/segment/")) return "segment";
  return pathname.startsWith("/data/backward/") ? "history" : undefined;
}

/** The id on the viewer's own anonymous chats, if this WebSocket message is the one that gives it. */
export function readHashedUserId(message: unknown): string | undefined {
  if (typeof message !== "string" || !message.includes("messageServer")) return undefined;
  try {
    const { type, data } = JSON.parse(message);
    return type === "messageServer" && typeof data.hashedUserId === "string" ? data.hashedUserId : undefined;
  } catch {
    return undefined;
  }
}
