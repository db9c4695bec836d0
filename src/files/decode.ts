import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

type Decode = (bytes?: Uint8Array, options?: TextDecodeOptions) => string;

/**
 * Decodes one text, whole or in chunks: UTF-8, or the UTF-16 that its byte order mark names.
 * Bytes that do not fit are an error, since a replacement character would be written back in their place.
 */
export function createDecoder({ keepsMark = false } = {}): Decode {
  let decoder: TextDecoder | undefined;
  return (bytes, options) => {
    decoder ??= new TextDecoder((bytes && getBOMEncoding(bytes)) ?? "utf-8", {
      fatal: true,
      ignoreBOM: keepsMark,
    });
    try {
      return decoder.decode(bytes, options);
    } catch {
      throw new Error(
        "not UTF-8 text: if it is in Shift_JIS or another encoding, save it as UTF-8. It may also be compressed, or cut short",
      );
    }
  };
}
