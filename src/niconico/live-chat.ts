import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";

/** A chat of a broadcast, as the hook hands it to the content script. */
export interface Chat {
  /** The message's id, which stays the same if the site sends it again. Empty if it has none. */
  id: string;
  no: number;
  vposMs: number;
  text: string;
  /** Its modifiers, under the names that they have as commands on videos. */
  commands: string[];
  /** The account number, where the poster shows it. */
  rawUserId: string;
  hashedUserId: string;
  /** The site had no room for it, and its player is believed not to draw it. */
  isOverflowed: boolean;
}

// Field numbers and enumerations of Dwango's schema.
const CHUNKED_MESSAGE = { meta: 1, message: 2 };
const META = { id: 1 };
const MESSAGE = { chat: 1, overflowedChat: 20, forwardedChat: 22 };
const FORWARDED_CHAT = { chat: 1 };
const CHAT = { content: 1, vpos: 3, rawUserId: 5, hashedUserId: 6, modifier: 7, no: 8 };
const MODIFIER = { position: 1, size: 2, namedColour: 3, rgb: 4, font: 5, opacity: 6 };
const COLOURS = ["white", "red", "pink", "orange", "yellow", "green", "cyan", "blue", "purple", "black"];
/** The first value of each is the default, which is no command. */
const COMMANDS: [field: number, names: string[]][] = [
  [MODIFIER.position, ["", "shita", "ue"]],
  [MODIFIER.size, ["", "small", "big"]],
  [MODIFIER.namedColour, ["", ...COLOURS.slice(1), ...COLOURS.map((colour) => `${colour}2`)]],
  [MODIFIER.font, ["", "mincho", "gothic"]],
  [MODIFIER.opacity, ["", "_live"]],
];

const utf8 = new TextDecoder();

/** One message's fields. A field of another type than the one asked for counts as absent. */
class Fields {
  readonly #values = new Map<number, Uint8Array | number>();

  constructor(bytes: Uint8Array) {
    const reader = new BinaryReader(bytes);
    while (reader.pos < reader.len) {
      const [field, type] = reader.tag();
      if (type === WireType.LengthDelimited) this.#values.set(field, reader.bytes());
      else if (type === WireType.Varint) this.#values.set(field, Number(reader.int64()));
      else reader.skip(type, field);
    }
  }

  message(field: number): Fields | undefined {
    const value = this.#values.get(field);
    return typeof value === "object" ? new Fields(value) : undefined;
  }

  text(field: number): string {
    const value = this.#values.get(field);
    return typeof value === "object" ? utf8.decode(value) : "";
  }

  number(field: number): number {
    const value = this.#values.get(field);
    return typeof value === "number" ? value : 0;
  }
}

function commandsOf(modifier: Fields | undefined): string[] {
  if (!modifier) return [];
  const named = COMMANDS.flatMap(([field, names]) => names[modifier.number(field)] || []);
  const rgb = modifier.message(MODIFIER.rgb);
  if (!rgb) return named;
  const channels = [1, 2, 3].map((field) => (rgb.number(field) & 0xff).toString(16).padStart(2, "0"));
  return [...named, `#${channels.join("")}`];
}

/** Reads a ChunkedMessage. Undefined if it is anything but a chat. Throws if it is not protobuf. */
export function readChat(bytes: Uint8Array): Chat | undefined {
  const chunked = new Fields(bytes);
  const message = chunked.message(CHUNKED_MESSAGE.message);
  const overflowed = message?.message(MESSAGE.overflowedChat);
  const chat =
    message?.message(MESSAGE.chat) ??
    overflowed ??
    message?.message(MESSAGE.forwardedChat)?.message(FORWARDED_CHAT.chat);
  if (!chat) return undefined;
  const rawUserId = String(chat.number(CHAT.rawUserId) || "");
  return {
    id: chunked.message(CHUNKED_MESSAGE.meta)?.text(META.id) ?? "",
    no: chat.number(CHAT.no),
    vposMs: chat.number(CHAT.vpos) * 10,
    text: chat.text(CHAT.content),
    commands: [...(rawUserId ? [] : ["184"]), ...commandsOf(chat.message(CHAT.modifier))],
    rawUserId,
    hashedUserId: chat.text(CHAT.hashedUserId),
    isOverflowed: chat === overflowed,
  };
}
