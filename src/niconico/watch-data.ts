import * as v from "valibot";
import type { Video } from "../core/comment.ts";
import type { SiteComment } from "./comment.ts";
import { genreOf } from "./genres.ts";
import { NgListsSchema, type SiteNgLists } from "./site-ng.ts";

export const WATCH_DATA_META = 'meta[name="server-response"]';

export interface WatchData {
  video: Video;
  /** The id in the address that this data was served for, as the site reports it. */
  watchId?: string;
  threadIds: string[];
  /** Those of them that are quoted from another video. */
  quotedThreadIds: string[];
  /** The threads that the site draws faint. */
  translucent: Pick<SiteComment, "thread" | "fork">[];
  ng: SiteNgLists;
}

/** A part that the site may leave out, null or reshape without costing us the rest. */
export function maybe<Schema extends v.GenericSchema>(schema: Schema) {
  return v.fallback(v.optional(schema), undefined);
}

export const Id = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const WithId = maybe(v.object({ id: Id }));
const Tags = maybe(v.object({ items: v.array(v.object({ name: v.string() })) }));

const LayerParts = maybe(v.array(v.object({ id: maybe(Id), threadId: maybe(Id), forkLabel: v.string() })));
const Layer = v.object({ isTranslucent: maybe(v.boolean()), threadIds: LayerParts, components: LayerParts });

/** The fields of the old shape and of V4 together. */
const Watch = v.object({
  video: v.object({ id: Id, title: maybe(v.string()) }),
  client: maybe(v.object({ watchId: Id })),
  genre: maybe(v.object({ key: v.string(), isNotSet: maybe(v.boolean()) })),
  tag: Tags,
  tags: Tags,
  owner: WithId,
  channel: WithId,
  metadata: maybe(v.object({ jsonLd: v.object({ owner: WithId }) })),
  series: WithId,
  comment: v.object({
    threads: v.array(v.object({ id: Id, label: maybe(v.string()) })),
    layers: maybe(v.array(Layer)),
    ng: NgListsSchema,
  }),
});

const Shapes = v.union([
  v.pipe(
    v.object({ $watchV4: v.object({ data: Watch }) }),
    v.transform((response) => response.$watchV4.data),
  ),
  Watch,
]);

/** Pages wrap the data in `response`. The site's API does not. */
const Envelope = v.object({
  data: v.union([
    v.pipe(
      v.object({ response: Shapes }),
      v.transform(({ response }) => response),
    ),
    Shapes,
  ]),
});

/** Reads either shape. Undefined for an unavailable video, another kind of page, or an unknown shape. */
export function readWatchData(json: string): WatchData | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Envelope), json);
  if (!parsed.success) return undefined;
  const watch = parsed.output.data;
  const { threads, layers = [], ng } = watch.comment;
  const genre = watch.genre?.isNotSet ? undefined : watch.genre?.key;
  const threadIds = threads.map(({ id }) => id);
  const quotedThreadIds = threads.filter(({ label }) => label?.startsWith("extra-")).map(({ id }) => id);
  return {
    video: {
      id: watch.video.id,
      // An address of digits alone names one of the video's own threads.
      aliases: threadIds.filter((id) => !quotedThreadIds.includes(id)),
      title: watch.video.title ?? "",
      tags: (watch.tags ?? watch.tag)?.items.map(({ name }) => name) ?? [],
      genre,
      topic: genreOf(genre)?.topic,
      uploaderId: (watch.metadata?.jsonLd.owner ?? watch.owner ?? watch.channel)?.id,
      seriesId: watch.series?.id,
    },
    watchId: watch.client?.watchId,
    threadIds,
    quotedThreadIds,
    translucent: layers
      .filter(({ isTranslucent }) => isTranslucent)
      .flatMap((layer) => layer.components ?? layer.threadIds ?? [])
      .map(({ id, threadId, forkLabel }) => ({ thread: threadId ?? id ?? "", fork: forkLabel })),
    ng,
  };
}

const LazyData = v.pipe(v.string(), v.parseJson(), v.object({ data: v.object({ series: WithId }) }));

/** V4 moved the series to a later request. */
export function readLazySeriesId(json: string): string | undefined {
  const parsed = v.safeParse(LazyData, json);
  return parsed.success ? parsed.output.data.series?.id : undefined;
}

const CommentRequest = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ params: v.object({ targets: v.array(v.object({ id: Id })) }) }),
);

/** A comment request names no video, only the threads that its watch data gave. */
export function readRequestedThreadIds(json: string): string[] | undefined {
  const parsed = v.safeParse(CommentRequest, json);
  return parsed.success ? parsed.output.params.targets.map(({ id }) => id) : undefined;
}
