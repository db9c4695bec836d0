// What a viewer has chosen for one series. A video that is in no series stands for one.
import type { Sort } from "../core/categories.ts";
import type { Video } from "../core/comment.ts";
import type { SeriesChoices } from "../core/profile.ts";
import { withMember } from "./edits.ts";
import type { Series, Settings } from "./schema.ts";

export type Place = Pick<Video, "id" | "title" | "seriesId">;
type List = "hiddenSorts" | "harmlessWords";

/** The site can name a video's series late, so a choice may have been stored under the video. */
function idsOf(video: Place | undefined): string[] {
  if (!video) return [];
  return [...(video.seriesId ? [`series:${video.seriesId}`] : []), `video:${video.id}`];
}

/** Those of the video's series alone, without what holds everywhere. */
export function seriesChoices({ series }: Settings, video: Place | undefined): SeriesChoices {
  const ids = idsOf(video);
  const own = series.filter(({ id }) => ids.includes(id));
  return {
    hiddenSorts: [...new Set(own.flatMap(({ hiddenSorts }) => hiddenSorts))],
    harmlessWords: [...new Set(own.flatMap(({ harmlessWords }) => harmlessWords))],
    firstWatch: own.some(({ firstWatch }) => firstWatch),
  };
}

export function hasChoice({ firstWatch, hiddenSorts, harmlessWords }: SeriesChoices): boolean {
  return firstWatch || hiddenSorts.length + harmlessWords.length > 0;
}

/** Replaces the series that have these ids. One with no choice left is dropped, so the list is no watch history. */
export function withSeries(settings: Settings, ids: readonly string[], next: Series): Settings {
  const others = settings.series.filter(({ id }) => !ids.includes(id));
  return { ...settings, series: hasChoice(next) ? [...others, next] : others };
}

export function withSeriesChoices(
  settings: Settings,
  video: Place,
  change: Partial<SeriesChoices>,
): Settings {
  const ids = idsOf(video);
  const next = { id: ids[0] as string, title: video.title, ...seriesChoices(settings, video), ...change };
  return withSeries(settings, ids, next);
}

/** Adds or removes a hidden sort or a harmless word: for a video's series, or without one everywhere. */
export function withListed<Name extends List>(
  settings: Settings,
  video: Place | undefined,
  name: Name,
  item: SeriesChoices[Name][number],
  isListed: boolean,
): Settings {
  const items: string[] = (video ? seriesChoices(settings, video) : settings)[name];
  const change = { [name]: withMember(items, item, isListed) };
  return video ? withSeriesChoices(settings, video, change) : { ...settings, ...change };
}

/** Where a sort is hidden, as seen from one video. */
export interface Reach {
  everywhere: boolean;
  series: boolean;
}

export function reachOf(settings: Settings, video: Place | undefined, sort: Sort): Reach {
  return {
    everywhere: settings.hiddenSorts.includes(sort),
    series: seriesChoices(settings, video).hiddenSorts.includes(sort),
  };
}

export function withReach(settings: Settings, video: Place | undefined, sort: Sort, reach: Reach): Settings {
  const changed = withListed(settings, undefined, "hiddenSorts", sort, reach.everywhere);
  return video ? withListed(changed, video, "hiddenSorts", sort, reach.series) : changed;
}

/** Removes the choices in `part` from the series with its id, or puts them back. Its other choices stay. */
export function withSeriesPart(settings: Settings, part: Series, isKept: boolean): Settings {
  const now = settings.series.find(({ id }) => id === part.id);
  const listed = <Item>(items: Item[], changed: Item[]) =>
    changed.reduce((list, item) => withMember(list, item, isKept), items);
  return withSeries(settings, [part.id], {
    ...(now ?? part),
    hiddenSorts: listed(now?.hiddenSorts ?? [], part.hiddenSorts),
    harmlessWords: listed(now?.harmlessWords ?? [], part.harmlessWords),
    firstWatch: part.firstWatch ? isKept : (now?.firstWatch ?? false),
  });
}
