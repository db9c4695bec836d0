import type { Video } from "../../core/comment.ts";
import type { Row } from "../../core/row.ts";
import type { SiteComment } from "../../niconico/comment.ts";
import type { SiteNgLists } from "../../niconico/site-ng.ts";

/** What should be on screen now. Its lists are all in the reply's order. */
export interface Scene {
  video: Video;
  ng: SiteNgLists;
  /** The same array until a new reply arrives. */
  comments: readonly SiteComment[];
  rows: readonly Row[];
  hiddenBySite: readonly boolean[];
  /** The site's player holds other comments than the verdicts now ask for. */
  differsFromSite: boolean;
}
