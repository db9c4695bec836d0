import type { Kind, Source, Strictness, TopicGroup } from "./categories.ts";
import type { ReadingLevel } from "./extras.ts";

/** The settings that decide which comments stay. A limit of 0 switches its feature off. */
export interface Profile {
  /** Percent of comments to keep, of those that nothing else decides. */
  coverage: number;
  hiddenTopics: TopicGroup[];
  hiddenKinds: Kind[];
  strictness: Strictness;
  hiddenSources: Source[];
  /** Copies of one text to show in each flood window. */
  floodLimit: number;
  floodWindowSeconds: number;
  /** Comments with this many nicoru are spared. */
  likedFrom: number;
  /** Everything by a poster who was caught this often is hidden. */
  offenderFrom: number;
  /** One spelling of each name whose mentions are hidden. */
  mutedNames: string[];
  /** Hides comments that name a work which the video's title and tags do not. */
  hideOtherWorks: boolean;
  /** Hides what a reader at this level could not follow. */
  readingLevel: ReadingLevel | "off";
}

/** Whether the verdicts depend on the second model, which is not even loaded otherwise. */
export function needsExtras(profile: Profile | undefined): boolean {
  if (!profile) return false;
  return profile.mutedNames.length > 0 || profile.hideOtherWorks || profile.readingLevel !== "off";
}
