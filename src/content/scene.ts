import type { Video } from "../core/comment.ts";
import type { SiteNgLists } from "../niconico/site-ng.ts";
import type { Judged } from "./feed.ts";

/** What should be on screen now. `comments` keeps its identity until a new reply arrives. */
export interface Scene extends Judged {
  video: Video;
  ng: SiteNgLists;
  /** The site's player holds other comments than the verdicts now ask for. */
  differsFromSite: boolean;
}
