import type { ReadonlySignal } from "@preact/signals-core";
import type { Video } from "../core/comment.ts";
import type { Counts } from "../core/counts.ts";
import type { Row } from "../core/row.ts";
import type { Wanted } from "../judge/judge.ts";
import type { Lull, Problem, TabView } from "../messages/view.ts";
import type { SiteNgLists } from "../niconico/site-ng.ts";

export interface Judged {
  /** Without the comments that the site itself is believed to hide. */
  rows: readonly Row[];
  /** On a broadcast: the counts of the comments that are too old to be in `rows`. */
  earlier?: Counts;
  /** The site's own NG lists, where it gives them. */
  ng?: SiteNgLists;
}

/** What this tab is playing, as the badge, the popup and the list see it. */
export interface Feed {
  page: ReadonlySignal<TabView["page"]>;
  lull?: ReadonlySignal<Lull | undefined>;
  video: ReadonlySignal<Video | undefined>;
  judged: ReadonlySignal<Judged | undefined>;
  problem: ReadonlySignal<Problem | undefined>;
  /** Has the present comments read for a screen, whatever the profile needs. Asking again costs nothing. */
  read(wanted: Wanted): void;
}
