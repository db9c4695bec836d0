import type { Source } from "../core/categories.ts";
import type { Comment } from "../core/comment.ts";

export const UPLOADER_FORK = "owner";

const ART_COMMANDS = new Set(["ca", "ender", "full", "patissier"]);
const POSITIONS = new Map<string, Comment["position"]>([
  ["ue", "top"],
  ["shita", "bottom"],
  ["naka", "scrolling"],
]);
const FORK_SOURCES = new Map<string, Source[]>([
  ["easy", ["easy"]],
  ["ai", ["ai"]],
]);
const NO_SOURCES: Source[] = [];

/** A comment with the site's own fields too, which rules and the overlay need. */
export interface SiteComment extends Comment {
  /** The thread's id, which its forks share. */
  thread: string;
  /** "owner", "main", "easy", "ai", or one the site has yet to invent. */
  fork: string;
  commands: string[];
  /** The site's shared NG score: zero or negative. */
  ngScore: number;
}

/** A comment as the site's replies, streams and files give it. `no` is unique only within a thread and fork. */
type Posted = Pick<
  SiteComment,
  "thread" | "fork" | "no" | "vposMs" | "text" | "commands" | "userId" | "ngScore" | "nicoru" | "isMine"
> & { isQuoted: boolean };

/** Says what the site's forks and commands mean. Fields that are left out are those of a plain comment. */
export function siteComment(posted: Partial<Posted> & Pick<Posted, "text">): SiteComment {
  const { text, thread = "", fork = "main", no = 0, vposMs = 0, commands = [], userId = "" } = posted;
  const { ngScore = 0, nicoru = 0, isMine = false, isQuoted = false } = posted;
  const sources = FORK_SOURCES.get(fork) ?? NO_SOURCES;
  const names = commands.map((command) => command.toLowerCase());
  return {
    key: `${no}/${fork}/${thread}`,
    no,
    vposMs,
    text,
    userId,
    nicoru,
    isUploaders: fork === UPLOADER_FORK,
    isMine,
    sources: isQuoted ? [...sources, "quoted"] : sources,
    position: POSITIONS.get(names.find((name) => POSITIONS.has(name)) ?? "") ?? "scrolling",
    hasArtLayout: names.some((name) => ART_COMMANDS.has(name)),
    thread,
    fork,
    commands,
    ngScore,
  };
}
