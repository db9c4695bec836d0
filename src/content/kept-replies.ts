import { computed, signal } from "@preact/signals-core";
import { entryIds } from "../niconico/shorts.ts";
import type { JudgedReply } from "./judged-reply.ts";
import type { KnownVideos } from "./known-videos.ts";

/** The site may come back to a recent video without fetching its comments again. */
const RECENT_REPLIES = 3;

/** The latest reply of each video that has a player on the page, and of a few recent others. */
export class KeptReplies {
  readonly #videos: KnownVideos;
  /** Newest first. */
  readonly #replies = signal<JudgedReply[]>([]);

  /**
   * The reply of the video that is playing. If that video's details never came, any reply of no known video
   * could be its own, so these are all of them.
   */
  readonly current = computed(() => {
    const { playingId, current } = this.#videos;
    if (playingId.value === undefined) return [];
    return this.#replies.value.filter(({ source }) => source.known === current.value);
  });

  constructor(videos: KnownVideos) {
    this.#videos = videos;
  }

  add(reply: JudgedReply): void {
    const { playingId, current } = this.#videos;
    // A hover preview's reply is of no further use.
    if (!reply.source.known && (current.value || playingId.value === undefined)) {
      reply.judge.stop();
      return;
    }

    const all = [reply, ...this.#replies.value].sort((a, b) => b.arrivedAt - a.arrivedAt);
    const latest = all.filter(
      (one) =>
        one ===
        all.find(
          ({ source }) => (source.known ?? source.threads) === (one.source.known ?? one.source.threads),
        ),
    );
    const onPage = [current.value, ...entryIds().map((id) => this.#videos.byWatchId(id))];
    const kept = latest.filter(
      ({ source: { known } }, index) => index < RECENT_REPLIES || (known && onPage.includes(known)),
    );
    for (const old of all) if (!kept.includes(old)) old.judge.stop();
    this.#replies.value = kept;
  }
}
