// Encodes from the schema with protobufjs. The product reads with another library and knows no schema.
import { fileURLToPath } from "node:url";
import protobuf from "protobufjs";

const schema = protobuf.loadSync(fileURLToPath(new URL("messages.proto", import.meta.url)));
const MODIFIERS = ["Position", "Size", "Colour", "Font", "Opacity"].map(
  (name) => [name.toLowerCase(), schema.lookupEnum(name).values] as const,
);

export interface ChatDraft {
  text: string;
  vposMs?: number;
  commands?: string[];
  /** A hashed id, or an account number. */
  user?: string | number;
  as?: "chat" | "overflowedChat" | "forwardedChat" | "invented";
}

/** A ChunkedMessage, stamped with the present moment. */
export function chatMessage(no: number, draft: ChatDraft): object {
  const { text, vposMs = 0, commands = [], user = `a:${no}`, as = "chat" } = draft;
  const chat = {
    content: text,
    no,
    vpos: Math.round(vposMs / 10),
    [typeof user === "number" ? "rawUserId" : "hashedUserId"]: user,
    modifier: Object.fromEntries(
      MODIFIERS.map(([field, values]) => [field, commands.find((command) => command in values)]),
    ),
  };
  const now = performance.timeOrigin + performance.now();
  return {
    meta: { id: `m${no}`, at: { seconds: Math.floor(now / 1000), nanos: Math.floor((now % 1000) * 1e6) } },
    message: { [as]: as === "forwardedChat" ? { chat } : chat },
  };
}

const ChunkedMessage = schema.lookupType("ChunkedMessage");
const ChunkedEntry = schema.lookupType("ChunkedEntry");
const PackedSegment = schema.lookupType("PackedSegment");

export function encodeSegment(messages: readonly object[]): Buffer {
  return Buffer.concat(
    messages.map((message) => ChunkedMessage.encodeDelimited(ChunkedMessage.fromObject(message)).finish()),
  );
}

export function encodeEntry(entry: object): Uint8Array {
  return ChunkedEntry.encodeDelimited(ChunkedEntry.fromObject(entry)).finish();
}

/** `olderUrl` is the address of the reply that holds the messages before these. */
export function encodeHistory(messages: readonly object[], olderUrl?: string): Buffer {
  const snapshot = { uri: "https://mpn.live.nicovideo.jp/data/snapshot/v4/0" };
  const next = olderUrl && { uri: olderUrl };
  return Buffer.from(PackedSegment.encode(PackedSegment.fromObject({ messages, next, snapshot })).finish());
}
