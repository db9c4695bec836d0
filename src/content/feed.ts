import type { ReadonlySignal } from "@preact/signals-core";
import type { Comment, Video } from "../core/comment.ts";
import type { Counts } from "../core/counts.ts";
import type { Extras } from "../core/extras.ts";
import type { Scores } from "../core/scores.ts";
import type { Verdict } from "../core/verdict.ts";
import type { EngineClient } from "../messages/engine-client.ts";
import type { Problem, TabView } from "../messages/view.ts";
import type { SiteNgLists } from "../niconico/site-ng.ts";
import type { Rule } from "../rules/rule.ts";
import type { Settings } from "../settings/schema.ts";

/** What any source of comments works with. */
export interface Tools {
  settings: ReadonlySignal<Settings>;
  rules: ReadonlySignal<Rule[]>;
  /** Settles once both hold what is stored. Nothing is judged before. */
  loaded: Promise<unknown>;
  engine: EngineClient;
}

export interface Judged {
  comments: readonly Comment[];
  /** In the order of `comments`. */
  verdicts: readonly Verdict[];
  scores: ReadonlyMap<string, Scores>;
  /** Empty until the profile or a popup needs them. */
  extras: ReadonlyMap<string, Extras>;
  /** On a broadcast: the counts of the comments that are too old to be in `comments`. */
  earlier?: Counts;
  /** The site's own NG lists, where it gives them. */
  ng?: SiteNgLists;
}

/** What this tab is playing, as the badge, the popup and the panels see it. */
export interface Feed {
  page: ReadonlySignal<TabView["page"]>;
  video: ReadonlySignal<Video | undefined>;
  judged: ReadonlySignal<Judged | undefined>;
  problem: ReadonlySignal<Problem | undefined>;
  lateChanges: ReadonlySignal<number>;
  applyLateScores(): void;
  /** Asks for the extras of the present comments, whatever the profile. Asking again costs nothing. */
  readExtras(): void;
}
