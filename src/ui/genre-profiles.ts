import { withGenreProfile } from "../settings/edits.ts";
import { ownProfile, profileForGenre } from "../settings/schema.ts";
import { genreLabel } from "./genre-labels.ts";
import { localize } from "./language.ts";
import { settings } from "./state.ts";
import { perform } from "./undo-history.ts";

const REMOVED = localize({
  ja: (genre: string) => `「${genre}」には共通の設定を使います`,
  en: (genre) => `“${genre}” now uses the common profile`,
});

/** The new profile starts as a copy of the common one. */
export function addGenreProfile(genre: string): void {
  void settings.edit((old) => withGenreProfile(old, genre, profileForGenre(old, genre)));
}

export function removeGenreProfile(genre: string): void {
  const removed = ownProfile(settings.current.value, genre);
  void perform({
    message: REMOVED(genreLabel(genre)),
    apply: () => settings.edit((old) => withGenreProfile(old, genre, undefined)),
    undo: () => settings.edit((old) => withGenreProfile(old, genre, removed)),
  });
}
