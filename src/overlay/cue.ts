import type { FormattedComment } from "@xpadev-net/niconicomments";
import type { SiteComment } from "../niconico/comment.ts";
import type { SiteNgLists } from "../niconico/site-ng.ts";

// Times are in the library's unit, vpos: hundredths of a second.
const DEFAULT_SECONDS = 3;
/** On shorts a fixed comment stays as long as a scrolling one does. */
const FIXED_SECONDS_ON_SHORTS = 4;
/** A scrolling comment enters before its time and leaves after its duration. */
export const LEAD = 200;
const TAIL = 125;
/** Layout costs time and memory in proportion to a comment's duration. */
const MAX_SECONDS = { uploader: 3600, viewer: 60 };
const DURATION_COMMAND = /^[@＠]([\d.]+)/;

/** A comment in the library's form, with the stretch of time in which it may be on screen. */
export interface Cue {
  /** The comment's position in the reply. */
  index: number;
  from: number;
  to: number;
  comment: FormattedComment;
}

export function toCue(original: SiteComment, index: number, ng: SiteNgLists, isShort = false): Cue {
  const owner = original.isUploaders;
  const { text, commands } = owner ? original : restyle(original, ng);
  const asked = Number(DURATION_COMMAND.exec(commands.findLast((c) => DURATION_COMMAND.test(c)) ?? "")?.[1]);
  const unasked = isShort && original.position !== "scrolling" ? FIXED_SECONDS_ON_SHORTS : 0;
  const seconds = Math.min(asked || unasked, MAX_SECONDS[owner ? "uploader" : "viewer"]);
  const vpos = Math.floor(original.vposMs / 10);
  const comment: FormattedComment = {
    id: original.no,
    vpos,
    content: text,
    mail: [
      ...commands.filter((command) => !DURATION_COMMAND.test(command)),
      ...(seconds ? [`@${seconds}`] : []),
    ],
    owner,
    is_my_post: original.isMine,
    premium: true,
    date: 0,
    date_usec: 0,
    user_id: -1,
    layer: -1,
  };
  return { index, from: vpos - LEAD, to: vpos + (seconds || DEFAULT_SECONDS) * 100 + TAIL, comment };
}

/** What the site does to a viewer's comment before drawing it. */
function restyle(
  { text, commands }: SiteComment,
  { uploader, viewer }: SiteNgLists,
): Pick<SiteComment, "text" | "commands"> {
  const isBanned = (command: string) =>
    viewer.some(({ type, source }) => type === "command" && source.toLowerCase() === command.toLowerCase());
  return {
    text: uploader.reduce(rewrite, text),
    commands: commands.filter((command) => !isBanned(command)),
  };
}

/** A source that starts with * replaces the whole comment. Any other is replaced where it stands, in either case. */
function rewrite(text: string, { source, destination }: SiteNgLists["uploader"][number]): string {
  if (source.startsWith("*")) return text.includes(source.slice(1)) ? destination : text;
  return text.replace(new RegExp(source.replace(/[^\w]/g, "\\$&"), "gi"), () => destination);
}
