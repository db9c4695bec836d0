import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { nextTask } from "../core/next-task.ts";
import { hiddenIndices } from "../core/row.ts";
import { Judge } from "../judge/judge.ts";
import type { SiteComment } from "../niconico/comment.ts";
import { type NgChoices, NO_NG_LISTS, siteNgTest } from "../niconico/site-ng.ts";
import type { KnownVideo } from "./known-videos.ts";
import { engine, profileOn } from "./state.ts";

export interface ReplySource {
  comments: readonly SiteComment[];
  /** The same for every reply of one video. */
  threads: string;
  /** Absent for a reply that belongs to no known video, such as a hover preview's. */
  known: KnownVideo | undefined;
  ngChoices: ReadonlySignal<NgChoices>;
  playheadMs: number;
}

/** One comment reply: its verdicts, and how they compare with what the site's player holds. */
export class JudgedReply {
  readonly arrivedAt = performance.now();
  readonly judge: Judge;
  /** The comments that the site's player never received. */
  readonly dropped = signal<ReadonlySet<number>>(new Set());

  /** Our guess at the site's own NG settings. It may be wrong, so these comments are judged like the rest. */
  readonly hiddenBySite = computed(() => {
    const { comments, known, ngChoices } = this.source;
    return comments.map(siteNgTest(known?.data.value.ng ?? NO_NG_LISTS, ngChoices.value));
  });

  readonly countedRows = computed(() => {
    const hiddenBySite = this.hiddenBySite.value;
    return this.judge.rows.value.filter((_, index) => !hiddenBySite[index]);
  });

  readonly differsFromSite = computed(() => {
    const [dropped, hiddenBySite] = [this.dropped.value, this.hiddenBySite.value];
    return this.judge.rows.value.some(({ verdict }, index) =>
      verdict.hidden ? !dropped.has(index) : dropped.has(index) && !hiddenBySite[index],
    );
  });

  constructor(readonly source: ReplySource) {
    const { comments, known, playheadMs } = source;
    const video = computed(() => known?.data.value.video);
    this.judge = new Judge(comments, { engine, video, profile: profileOn(video), playheadMs });
  }

  /** The comments to drop from the reply. `abandoned` fires if the hook gives the page its own reply instead. */
  async settle(withinMs: number, abandoned: AbortSignal): Promise<number[]> {
    await this.judge.settle({ withinMs });
    // On a huge video, scoring, deciding and reporting each take a frame or two.
    await nextTask();
    const hidden = hiddenIndices(this.judge.rows.value);
    await nextTask();
    if (!abandoned.aborted) this.dropped.value = new Set(hidden);
    abandoned.addEventListener("abort", () => (this.dropped.value = new Set()));
    return hidden;
  }
}
