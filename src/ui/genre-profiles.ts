import { keptProfile, withGenreProfile, withGenreSwitched } from "../settings/edits.ts";
import { ownProfile } from "../settings/schema.ts";
import { genreLabel } from "./genre-labels.ts";
import { localize } from "./language.ts";
import { settings } from "./state.ts";
import { perform } from "./undo-history.ts";

const TEXT = localize({
  ja: {
    on: (genre: string) => `「${genre}」には専用の設定を使います`,
    off: (genre: string) => `「${genre}」専用の設定は、オフのまま保存しておきます`,
    removed: (genre: string) => `「${genre}」専用の設定を削除しました`,
  },
  en: {
    on: (genre) => `“${genre}” now uses settings of its own`,
    off: (genre) => `The settings for “${genre}” are off, and kept for later`,
    removed: (genre) => `Removed the settings for “${genre}”`,
  },
});

export function switchGenreProfile(genre: string, isOn: boolean): void {
  void perform({
    message: TEXT[isOn ? "on" : "off"](genreLabel(genre)),
    apply: () => settings.edit((old) => withGenreSwitched(old, genre, isOn)),
    undo: () => settings.edit((old) => withGenreSwitched(old, genre, !isOn)),
  });
}

export function removeGenreProfile(genre: string): void {
  const removed = keptProfile(settings.current.value, genre);
  const wasOn = ownProfile(settings.current.value, genre) !== undefined;
  void perform({
    message: TEXT.removed(genreLabel(genre)),
    apply: () => settings.edit((old) => withGenreProfile(old, genre, undefined)),
    undo: () => settings.edit((old) => withGenreProfile(old, genre, removed, wasOn)),
  });
}
