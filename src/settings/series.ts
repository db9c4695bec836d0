// What a viewer has chosen for one series. A video that is in no series stands for one.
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

/** Replaces the series that have these ids. One with no choice left is dropped, so the list is no watch history. */
export function withSeries(settings: Settings, ids: readonly string[], next: Series): Settings {
  const others = settings.series.filter(({ id }) => !ids.includes(id));
  const hasChoice = next.firstWatch || next.hiddenSorts.length + next.harmlessWords.length > 0;
  return { ...settings, series: hasChoice ? [...others, next] : others };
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
