import { GENRES, genreOf } from "../niconico/genres.ts";
import { language } from "./language.ts";

/** A genre that the site has added since goes by its key. */
export function genreLabel(key: string): string {
  return genreOf(key)?.[language] ?? key;
}

export function genreOptions(keys: readonly string[] = Object.keys(GENRES)): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, genreLabel(key)]));
}
