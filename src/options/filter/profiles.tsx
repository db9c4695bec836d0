import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GENRES } from "../../niconico/genres.ts";
import { withGenreProfile } from "../../settings/edits.ts";
import { genreLabel, genreOptions } from "../../ui/genre-labels.ts";
import { localize } from "../../ui/language.ts";
import { Segmented } from "../../ui/segmented.tsx";
import { Select } from "../../ui/select.tsx";
import { Card } from "../card.tsx";
import { editSettings, settings } from "../state.ts";
import { chosenGenre, genre, profile } from "./state.ts";

const TEXT = localize({
  ja: {
    title: "編集する設定",
    hint: "「アニメだけネタバレを隠す」のように、ジャンルごとに設定を分けられます。ほかの動画には共通の設定を使います。",
    common: "共通",
    genre: "追加するジャンル",
    add: "ジャンルを追加",
    remove: (name: string) => `「${name}」の設定を削除`,
    removed: (name: string) => `「${name}」には共通の設定を使います`,
  },
  en: {
    title: "Profile to edit",
    hint: "A genre can have settings of its own, such as spoilers hidden on anime. Other videos use the common ones.",
    common: "Common",
    genre: "Genre to add",
    add: "Add genre",
    remove: (name) => `Remove “${name}”`,
    removed: (name) => `“${name}” now uses the common profile`,
  },
});

function add(key: string): void {
  chosenGenre.value = key;
  void editSettings((old) => withGenreProfile(old, key, true));
}

function remove(key: string): void {
  const removed = profile.value;
  void editSettings((old) => withGenreProfile(old, key, false), {
    message: TEXT.removed(genreLabel(key)),
    undo: () => editSettings((now) => ({ ...now, genreProfiles: { ...now.genreProfiles, [key]: removed } })),
  });
}

export function Profiles(): JSX.Element {
  const [picked, setPicked] = useState("anime");
  const separate = Object.keys(settings.current.value.genreProfiles);
  const others = Object.keys(GENRES).filter((key) => !separate.includes(key));
  const next = others.includes(picked) ? picked : others[0];
  const current = genre.value;
  return (
    <Card title={TEXT.title} hint={TEXT.hint}>
      <div class="row">
        <Segmented
          label={TEXT.title}
          options={{ "": TEXT.common, ...genreOptions(separate) }}
          value={current ?? ""}
          onChange={(key: string) => (chosenGenre.value = key || undefined)}
        />
        {current && (
          <button type="button" class="button" onClick={() => remove(current)}>
            {TEXT.remove(genreLabel(current))}
          </button>
        )}
        {next && (
          <div class="row end">
            <Select label={TEXT.genre} options={genreOptions(others)} value={next} onChange={setPicked} />
            <button type="button" class="button" onClick={() => add(next)}>
              {TEXT.add}
            </button>
          </div>
        )}
      </div>
    </Card>
  );
}
