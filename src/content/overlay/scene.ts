import type { Video } from "../../core/comment.ts";
import type { Row } from "../../core/row.ts";
import type { Staging } from "../../messages/overlay.ts";
import type { SiteComment } from "../../niconico/comment.ts";

/** What should be on screen now. Comments, rows and `hiddenBySite` are in the reply's order. */
export interface Scene extends Omit<Staging, "isShort"> {
  video: Video;
  /** The same array until a new reply arrives. */
  comments: readonly SiteComment[];
  rows: readonly Row[];
  hiddenBySite: readonly boolean[];
  /** The site's player holds other comments than the verdicts now ask for. */
  differsFromSite: boolean;
}
