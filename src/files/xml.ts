import { Parser } from "htmlparser2";
import { MAX_COMMENTS, TooLargeError } from "../niconico/limits.ts";
import { type CommentFile, cutOut, type Located } from "./comment-file.ts";
import { readLegacyChat } from "./legacy-chat.ts";

/** The old API's packet, and the log of NCV, the live comment viewer. */
const ROOTS = ["packet", "NiconamaComment"];
/** An NCV log is five elements deep. */
const MAX_DEPTH = 32;

/** The parser is a lenient one, because the site let control characters into its XML. */
function locateChats(source: string): Located[] {
  const located: Located[] = [];
  let depth = 0;
  let chat: { attributes: Record<string, string>; start: number; text: string } | undefined;
  let isComplete = false;

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (depth === 0 && !ROOTS.includes(name))
          throw new Error(`not a comment file: its root element is <${name}>`);
        if (chat)
          throw new Error(
            `not valid XML: <${name}> stands inside a <chat>, at character ${parser.startIndex}`,
          );
        if (++depth > MAX_DEPTH) throw new Error("not a comment file: its elements nest too deeply");
        if (name === "chat") chat = { attributes, start: parser.startIndex, text: "" };
        isComplete = false;
      },
      ontext(text) {
        if (chat) chat.text += text;
      },
      onclosetag(_, isImplied) {
        isComplete = --depth === 0;
        if (!chat) return;
        if (isImplied && chat.text !== "")
          throw new Error(`not valid XML: the <chat> at character ${chat.start} is not closed`);
        const comment = readLegacyChat(chat.attributes, chat.text.replace(/\r\n?/g, "\n"));
        const end = source.indexOf(">", parser.endIndex) + 1;
        if (comment && located.push({ comment, start: chat.start, end }) > MAX_COMMENTS)
          throw new TooLargeError();
        chat = undefined;
      },
    },
    { xmlMode: true },
  );
  parser.write(source);
  if (!isComplete) throw new Error("cut short: the XML ends before its root element is closed");
  return located;
}

export function readXmlFile(source: string): CommentFile {
  const located = locateChats(source);
  return {
    comments: located.map(({ comment }) => comment),
    // Each comment takes its indentation with it.
    without: (indices) => cutOut(source, located, indices, (before, after) => [before.trimEnd(), after]),
  };
}
