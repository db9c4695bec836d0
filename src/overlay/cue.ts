import type { FormattedComment } from "@xpadev-net/niconicomments";
import type { Staging } from "../messages/overlay.ts";
import type { SiteComment } from "../niconico/comment.ts";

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
  isTranslucent: boolean;
  comment: FormattedComment;
}

export function toCue(
  original: SiteComment,
  index: number,
  { rewrites, translucent, isShort }: Staging,
): Cue {
  const { isUploaders: owner, commands } = original;
  const asked = Number(DURATION_COMMAND.exec(commands.findLast((c) => DURATION_COMMAND.test(c)) ?? "")?.[1]);
  const unasked = isShort && original.position !== "scrolling" ? FIXED_SECONDS_ON_SHORTS : 0;
  const seconds = Math.min(asked || unasked, MAX_SECONDS[owner ? "uploader" : "viewer"]);
  const vpos = Math.floor(original.vposMs / 10);
  const comment: FormattedComment = {
    id: original.no,
    vpos,
    content: owner ? original.text : rewrites.reduce(rewrite, original.text),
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
  const isTranslucent = translucent.some(
    ({ thread, fork }) => thread === original.thread && fork === original.fork,
  );
  return {
    index,
    from: vpos - LEAD,
    to: vpos + (seconds || DEFAULT_SECONDS) * 100 + TAIL,
    isTranslucent,
    comment,
  };
}

/** Like the site, this pulls a late comment forward so that it finishes by the end, and draws nothing after that. */
export function endingBy(end: number, cue: Cue): Cue {
  if (cue.to <= end) return cue;
  const overrun = Math.max(cue.to - TAIL - end, 0);
  const vpos = Math.max(cue.comment.vpos - overrun, 0);
  return { ...cue, from: vpos - LEAD, to: end, comment: { ...cue.comment, vpos } };
}

/** A source that starts with * replaces the whole comment. Any other is replaced where it stands, in either case. */
function rewrite(text: string, { source, destination }: Staging["rewrites"][number]): string {
  if (source.startsWith("*")) return text.includes(source.slice(1)) ? destination : text;
  return text.replace(new RegExp(source.replace(/[^\w]/g, "\\$&"), "gi"), () => destination);
}
