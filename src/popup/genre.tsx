import type { JSX } from "preact";
import { withGenreProfile } from "../settings/edits.ts";
import { ownProfile } from "../settings/schema.ts";
import { genreLabel } from "../ui/genre-labels.ts";
import { localize } from "../ui/language.ts";
import { SwitchSetting } from "../ui/setting.tsx";
import { settings, view } from "./state.ts";

const TEXT = localize({
  ja: (genre: string) => `「${genre}」ジャンルだけ別の設定にする`,
  en: (genre) => `Separate settings for this genre (${genre})`,
});

export function GenreSwitch(): JSX.Element | null {
  const genre = view.value?.video?.genre;
  if (genre === undefined) return null;
  return (
    <SwitchSetting
      label={TEXT(genreLabel(genre))}
      isOn={ownProfile(settings.current.value, genre) !== undefined}
      onChange={(isOn) => settings.edit((old) => withGenreProfile(old, genre, isOn))}
    />
  );
}
