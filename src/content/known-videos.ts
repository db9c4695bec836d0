import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { followPlayingId, playingId } from "../niconico/shorts.ts";
import { readViewerNgList } from "../niconico/site-ng.ts";
import { readLazySeriesId, readWatchData, WATCH_DATA_META, type WatchData } from "../niconico/watch-data.ts";

const MAX_VIDEOS = 20;
export const MAX_JSON_LENGTH = 2_000_000;

export interface KnownVideo {
  /** The ids that a watch address of this video can carry. */
  watchIds: Set<string>;
  data: Signal<WatchData>;
  /** The page's latest request for this video's comments brought none. */
  hasRequestFailed: Signal<boolean>;
}

/** The videos whose watch data this page has received. Replies are paired with them by thread id alone. */
export class KnownVideos {
  /** Undefined on a page that plays no video of its own. */
  readonly playingId = signal<string | undefined>(undefined);
  /** Newest first. */
  readonly #videos = signal<KnownVideo[]>([]);
  readonly current: ReadonlySignal<KnownVideo | undefined> = computed(() =>
    this.byWatchId(this.playingId.value),
  );

  constructor() {
    followPlayingId(() => (this.playingId.value = playingId()));
    this.#captureMeta();
  }

  add(watchId: string | undefined, json: string): void {
    const data = json.length <= MAX_JSON_LENGTH ? readWatchData(json) : undefined;
    if (!data) return;
    const videos = this.#videos.value;
    const known = videos.find((video) => video.data.value.video.id === data.video.id);
    const video = known ?? { watchIds: new Set(), data: signal(data), hasRequestFailed: signal(false) };
    video.hasRequestFailed.value = false;
    video.data.value = data;
    // The address may carry an id that this request did not.
    const earlier = [...video.watchIds].filter((id) => id === this.playingId.value);
    video.watchIds = new Set(
      [...earlier, watchId, data.watchId, data.video.id].filter((id) => id !== undefined),
    );
    this.#videos.value = [video, ...videos.filter((other) => other !== video)].slice(0, MAX_VIDEOS);
  }

  addLazyData(watchId: string, json: string): void {
    const data = this.byWatchId(watchId)?.data;
    const seriesId = readLazySeriesId(json);
    if (data && seriesId) data.value = { ...data.value, video: { ...data.value.video, seriesId } };
  }

  /** The viewer has one list for all videos. */
  updateNgList(json: string): void {
    const viewer = readViewerNgList(json);
    if (!viewer) return;
    for (const { data } of this.#videos.value)
      data.value = { ...data.value, ng: { ...data.value.ng, viewer } };
  }

  /** A thread that a video only quotes does not make a reply its own. Of several videos, the best fit wins. */
  pair(threadIds: readonly string[]): KnownVideo | undefined {
    const replied = new Set(threadIds);
    const misfit = ({ data }: KnownVideo) => replied.symmetricDifference(new Set(data.value.threadIds)).size;
    return this.#videos.value
      .filter(({ data }) =>
        data.value.threadIds.some((id) => replied.has(id) && !data.value.quotedThreadIds.includes(id)),
      )
      .sort((a, b) => misfit(a) - misfit(b))[0];
  }

  byWatchId(watchId: string | undefined): KnownVideo | undefined {
    return watchId === undefined
      ? undefined
      : this.#videos.value.find(({ watchIds }) => watchIds.has(watchId));
  }

  /** The site may delete the tag once it has read it, so it is caught as the parser adds it. */
  #captureMeta(): void {
    const watchId = this.playingId.value;
    if (watchId === undefined) return;
    const observer = new MutationObserver((records) => {
      const meta = records
        .flatMap(({ addedNodes }) => [...addedNodes])
        .find(
          (node): node is HTMLMetaElement => node instanceof HTMLMetaElement && node.matches(WATCH_DATA_META),
        );
      if (!meta) return;
      observer.disconnect();
      this.add(watchId, meta.content);
    });
    observer.observe(document, { childList: true, subtree: true });
    document.addEventListener("DOMContentLoaded", () => observer.disconnect());
  }
}
