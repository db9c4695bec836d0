import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GENRES } from "../niconico/genres.ts";
import { genreLabel, genreOptions } from "../ui/genre-labels.ts";
import { removeGenreProfile, switchGenreProfile } from "../ui/genre-profiles.ts";
import { localize } from "../ui/language.ts";
import { Segmented } from "../ui/segmented.tsx";
import { Select } from "../ui/select.tsx";
import { chosenGenre, editedGenre, settings } from "../ui/state.ts";
import { Card } from "./card.tsx";

const TEXT = localize({
  ja: {
    title: "編集する設定",
    hint: "「アニメだけネタバレを隠す」のように、ジャンルごとに設定を分けられます。ほかの動画には共通の設定を使います。",
    common: "共通",
    genre: "追加するジャンル",
    add: "ジャンルを追加",
    remove: (name: string) => `「${name}」の設定を削除`,
    idle: (name: string) => `「${name}」の設定は、オフのまま保存されています`,
    resume: "オンにする",
  },
  en: {
    title: "Profile to edit",
    hint: "A genre can have settings of its own, such as spoilers hidden on anime. Other videos use the common ones.",
    common: "Common",
    genre: "Genre to add",
    add: "Add genre",
    remove: (name) => `Remove “${name}”`,
    idle: (name) => `The settings for “${name}” are kept, but switched off`,
    resume: "Switch on",
  },
});

function add(key: string): void {
  chosenGenre.value = key;
  switchGenreProfile(key, true);
}

function RemoveButton({ genre }: { genre: string }): JSX.Element {
  return (
    <button type="button" class="button" onClick={() => removeGenreProfile(genre)}>
      {TEXT.remove(genreLabel(genre))}
    </button>
  );
}

/** A profile that was switched off in the popup. */
function IdleProfile({ genre }: { genre: string }): JSX.Element {
  return (
    <div class="row">
      <p class="muted grow">{TEXT.idle(genreLabel(genre))}</p>
      <button type="button" class="button" onClick={() => add(genre)}>
        {TEXT.resume}
      </button>
      <RemoveButton genre={genre} />
    </div>
  );
}

export function Profiles(): JSX.Element {
  const [picked, setPicked] = useState("anime");
  const separate = Object.keys(settings.current.value.genreProfiles);
  const idle = Object.keys(settings.current.value.idleGenreProfiles);
  const others = Object.keys(GENRES).filter((key) => ![...separate, ...idle].includes(key));
  const next = others.includes(picked) ? picked : others[0];
  const current = editedGenre.value;
  return (
    <Card title={TEXT.title} hint={TEXT.hint}>
      <div class="row">
        <Segmented
          label={TEXT.title}
          options={{ "": TEXT.common, ...genreOptions(separate) }}
          value={current ?? ""}
          onChange={(key: string) => (chosenGenre.value = key || undefined)}
        />
        {current && <RemoveButton genre={current} />}
        {next && (
          <div class="row end">
            <Select label={TEXT.genre} options={genreOptions(others)} value={next} onChange={setPicked} />
            <button type="button" class="button" onClick={() => add(next)}>
              {TEXT.add}
            </button>
          </div>
        )}
      </div>
      {idle.map((genre) => (
        <IdleProfile key={genre} genre={genre} />
      ))}
    </Card>
  );
}
