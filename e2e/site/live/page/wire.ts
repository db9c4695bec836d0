// The page's own reading of the streams, by hand over protobufjs's reader: its schemas need eval.
declare const protobuf: typeof import("protobufjs/minimal");

type Value = Uint8Array | number;

export interface LiveChat {
  no: number;
  text: string;
  /** When the server sent it, in milliseconds since 1970. */
  sentAt: number;
}

function valuesOf(message: Value | undefined, field: number): Value[] {
  if (typeof message !== "object") return [];
  const reader = protobuf.Reader.create(message);
  const values: Value[] = [];
  while (reader.pos < reader.len) {
    const tag = reader.uint32();
    if (tag >>> 3 !== field) reader.skipType(tag & 7);
    else values.push((tag & 7) === 0 ? reader.uint32() : reader.bytes());
  }
  return values;
}

/** Follows a path of field numbers. */
export function at(message: Value | undefined, ...path: number[]): Value | undefined {
  return path.reduce<Value | undefined>((parent, field) => valuesOf(parent, field)[0], message);
}

const utf8 = new TextDecoder();

export function textOf(value: Value | undefined): string {
  return typeof value === "object" ? utf8.decode(value) : "";
}

export function chatOf(message: Value): LiveChat | undefined {
  const chat = at(message, 2, 1) ?? at(message, 2, 22, 1);
  if (!chat) return undefined;
  const time = at(message, 1, 2);
  const sentAt = Number(at(time, 1)) * 1000 + Number(at(time, 2) ?? 0) / 1e6;
  return { no: Number(at(chat, 8)), text: textOf(at(chat, 1)), sentAt };
}

/** `olderUrl` is empty in the oldest reply. */
export async function readHistory(url: string): Promise<{ messages: Value[]; olderUrl: string }> {
  const packed = new Uint8Array(await (await fetch(url)).arrayBuffer());
  return { messages: valuesOf(packed, 1), olderUrl: textOf(at(packed, 2, 1)) };
}

export async function readFrames(url: string, onFrame: (message: Uint8Array) => void): Promise<void> {
  const stream = (await fetch(url)).body?.getReader();
  let rest = new Uint8Array();
  for (let chunk = await stream?.read(); chunk?.value; chunk = await stream?.read()) {
    const bytes = new Uint8Array(rest.length + chunk.value.length);
    bytes.set(rest);
    bytes.set(chunk.value, rest.length);
    const reader = protobuf.Reader.create(bytes);
    let used = 0;
    try {
      for (; used < bytes.length; used = reader.pos) onFrame(reader.bytes());
    } catch {
      // The frame's end is yet to come.
    }
    rest = bytes.subarray(used);
  }
}
