import { Parser } from "htmlparser2";
import { MAX_COMMENTS, TooLargeError } from "../niconico/limits.ts";
import { unmask, withBareSignsMasked } from "./bare-signs.ts";
import { type CommentFile, ForeignFileError } from "./comment-file.ts";
import { type Entry, isDeleted, readEntries } from "./entries.ts";

/** The roots of the old API and of NCV's logs. They tell a video without comments from a foreign file. */
const ROOTS = ["packet", "NiconamaComment"];
/** An NCV log is five elements deep. */
const MAX_DEPTH = 32;
const OTHER_DECLARED_ENCODING = /^(\s*<\?xml\s[^>]*?encoding\s*=\s*["'])(?!utf-8["'])[^"'>]*/i;

interface Found {
  entries: Entry[];
  unreadable: number;
  /** The elements that are still open at the end, outermost first. */
  open: string[];
}

/** The parser is a lenient one, because the site let control characters into its XML. */
function findChats(source: string): Found {
  const hasChats = /<chat[\s/>]/.test(source);
  const entries: Entry[] = [];
  const open: string[] = [];
  let root: string | undefined;
  let unreadable = 0;
  let chat: { fields: Record<string, string>; start: number; text: string } | undefined;
  let markupEnd = 0;
  const passMarkup = () => {
    markupEnd = source.indexOf(">", parser.endIndex) + 1;
  };

  const parser: Parser = new Parser(
    {
      onopentag(name, fields) {
        root ??= name;
        if (!hasChats && !ROOTS.includes(root))
          throw new ForeignFileError(`its root element is <${root}>, and it has no <chat>`);
        if (chat)
          throw new Error(
            `not valid XML: <${name}> stands inside a <chat>, at character ${parser.startIndex}`,
          );
        if (open.push(name) > MAX_DEPTH) throw new ForeignFileError("its elements nest too deeply");
        if (name === "chat") chat = { fields, start: parser.startIndex, text: "" };
        else if ("vpos" in fields) unreadable++;
      },
      ontext(text) {
        if (chat) chat.text += text;
        // A packet has no text but that of its comments.
        else if (!hasChats && root === "packet" && open.length > 0 && text.trim() !== "") unreadable++;
      },
      onclosetag(_, isImplied) {
        open.pop();
        passMarkup();
        if (!chat) return;
        const { fields, start, text } = chat;
        chat = undefined;
        if (isImplied && text !== "")
          throw new Error(`not valid XML: the <chat> at character ${start} is not closed`);
        if (isDeleted(fields)) return;
        fields.content = unmask(text).replace(/\r\n?/g, "\n");
        if (entries.push({ fields, start, end: markupEnd, standsAlone: open.length === 0 }) > MAX_COMMENTS)
          throw new TooLargeError();
      },
      oncomment: passMarkup,
      onprocessinginstruction: passMarkup,
    },
    { xmlMode: true },
  );
  for (const piece of withBareSignsMasked(source)) parser.write(piece);

  if (chat) throw new Error(`cut short: the <chat> at character ${chat.start} is not closed`);
  const endsBetweenTags = root !== undefined && !source.includes("<", markupEnd);
  if (!endsBetweenTags || (open.length > 0 && entries.length === 0))
    throw new Error("cut short: the XML ends before its last element is closed");
  return { entries, unreadable, open };
}

/** Finds `chat` elements, under any root or none. */
export function readXmlFile(source: string): CommentFile {
  const { entries, unreadable, open } = findChats(source);
  // Each comment takes its indentation with it.
  const file = readEntries(source, entries, unreadable, (before, after) => [before.trimEnd(), after]);
  const closing = open.reduce((tags, name) => `</${name}>${tags}`, "");
  if (closing)
    file.remarks.push(`it ends without ${closing}, so comments may be missing. The output is closed`);
  return {
    ...file,
    // The output is UTF-8, whatever the input was or said that it was.
    without: (indices) => file.without(indices).replace(OTHER_DECLARED_ENCODING, "$1UTF-8") + closing,
  };
}
