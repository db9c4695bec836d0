import type { JSX } from "preact";
import { PRESET_TITLE, Presets } from "../ui/controls/presets.tsx";
import { Setting, wordsOf } from "../ui/controls/setting.tsx";
import { genreLabel } from "../ui/genre-labels.ts";
import { addGenreProfile, removeGenreProfile } from "../ui/genre-profiles.ts";
import { LabelledSwitch } from "../ui/labelled.tsx";
import { TOPIC_LABELS } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { editedGenre, settings, values } from "../ui/state.ts";
import { view } from "./state.ts";

const TEXT = localize({
  ja: {
    separate: (genre: string) => `「${genre}」ジャンルだけ別の設定にする`,
    spared: (topic: string) => `「${topic}」はこの動画のジャンルの話題なので、表示されます`,
  },
  en: {
    separate: (genre) => `Separate settings for this genre (${genre})`,
    spared: (topic) => `“${topic}” still shows here, as it is this video's genre`,
  },
});

export function Basics(): JSX.Element {
  const video = view.value?.video;
  // While the filter is off nothing is read, and a zero would claim that there are none.
  const counts = settings.current.value.enabled ? view.value?.counts : undefined;
  const genre = video?.genre;
  const topics = wordsOf("hiddenTopics");
  const spared = video?.topic && values.value.hiddenTopics.includes(video.topic) ? video.topic : undefined;
  return (
    <div class="card divided">
      <div>
        <div class="heading">
          <h2>{PRESET_TITLE}</h2>
          <Presets compact />
        </div>
        {genre && (
          <LabelledSwitch
            label={TEXT.separate(genreLabel(genre))}
            isOn={editedGenre.value === genre}
            onChange={(isOn) => (isOn ? addGenreProfile(genre) : removeGenreProfile(genre))}
          />
        )}
      </div>
      <section aria-labelledby="kinds">
        <div class="heading">
          <h2 id="kinds">{wordsOf("hiddenKinds").label}</h2>
          <Setting name="strictness" bare />
        </div>
        <Setting name="hiddenKinds" compact counts={counts?.kinds} />
      </section>
      <section aria-labelledby="topics">
        <h2 id="topics">{topics.label}</h2>
        <Setting name="hiddenTopics" compact counts={counts?.topics} />
        <p class="muted">{spared ? TEXT.spared(TOPIC_LABELS[spared]) : topics.hint}</p>
      </section>
    </div>
  );
}
