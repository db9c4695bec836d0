import type { Kind, Sort, Source, Strictness, TopicGroup } from "./categories.ts";
import type { ReadingLevel } from "./extras.ts";

/** The settings of which a genre can have its own set. A limit of 0 switches its feature off. */
export interface GenreProfile {
  /** Percent of comments to keep, of those that nothing else decides. */
  coverage: number;
  hiddenTopics: TopicGroup[];
  hiddenKinds: Kind[];
  strictness: Strictness;
  hiddenSources: Source[];
  /** Copies of one text to show in each flood window, whoever posted them. */
  floodLimit: number;
  /** The same for one poster's copies. */
  repeatLimit: number;
  floodWindowSeconds: number;
  /** Comments with this many nicoru are spared. */
  likedFrom: number;
  /** A poster with this many offences, if they are a large share of that poster's comments, is hidden. */
  offenderFrom: number;
  /** One spelling of each name whose mentions are hidden. */
  mutedNames: string[];
  /** Hides comments that name a work which the video's title and tags do not. */
  hideOtherWorks: boolean;
  /** Hides what a reader at this level could not follow. */
  readingLevel: ReadingLevel | "off";
}

/** The settings that a viewer can choose for one series. */
export interface SeriesChoices {
  hiddenSorts: Sort[];
  /** The models read every comment without these. */
  harmlessWords: string[];
  /** Hides spoilers at the strict threshold, and their posters' other doubtful comments. */
  firstWatch: boolean;
}

/** All the settings that decide which of a video's comments stay. */
export interface Profile extends GenreProfile, SeriesChoices {}
