import type { JSX } from "preact";
import type { Video } from "../core/comment.ts";
import { presetOf } from "../settings/presets.ts";
import { withSeriesChoices } from "../settings/series.ts";
import { PRESET_HINTS, PRESET_TITLE, Presets } from "../ui/controls/presets.tsx";
import { Setting, wordsOf } from "../ui/controls/setting.tsx";
import { genreLabel } from "../ui/genre-labels.ts";
import { LabelledSwitch } from "../ui/labelled.tsx";
import { FIRST_WATCH_LABEL } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { editedGenre, settings, values } from "../ui/state.ts";
import { placeLabel } from "./place.ts";
import { isFirstWatch, view } from "./state.ts";

const TEXT = localize({
  ja: {
    ownProfile: (genre: string) => `「${genre}」専用`,
    custom: "自分で調整した設定を使っています",
    firstWatch: (place: string) => `${place}では、ネタバレの疑いがあるコメントも隠します`,
    spoilersToo: "初見モード中は、ネタバレも隠します",
  },
  en: {
    ownProfile: (genre) => `${genre} only`,
    custom: "You have adjusted the settings yourself",
    firstWatch: (place) => `Hides even suspected spoilers on ${place}`,
    spoilersToo: "First watch hides spoilers too",
  },
});

function FirstWatch({ video }: { video: Video }): JSX.Element {
  return (
    <LabelledSwitch
      label={FIRST_WATCH_LABEL}
      hint={TEXT.firstWatch(placeLabel())}
      isOn={isFirstWatch.value}
      onChange={(firstWatch) => settings.edit((old) => withSeriesChoices(old, video, { firstWatch }))}
    />
  );
}

/** What most viewers touch. */
export function Basics(): JSX.Element {
  const video = view.value?.video;
  // While the filter is off nothing is read, and a zero would claim that there are none.
  const counts = settings.current.value.enabled ? view.value?.counts : undefined;
  const preset = presetOf(values.value);
  return (
    <div class="card divided basics">
      <div>
        <div class="heading">
          <h2>
            {PRESET_TITLE}{" "}
            {editedGenre.value && <span class="pill">{TEXT.ownProfile(genreLabel(editedGenre.value))}</span>}
          </h2>
          <Presets compact />
        </div>
        <p class="muted">{preset ? PRESET_HINTS[preset] : TEXT.custom}</p>
      </div>
      {video && (
        <div>
          <FirstWatch video={video} />
        </div>
      )}
      <section aria-labelledby="kinds">
        <div class="heading">
          <h2 id="kinds">{wordsOf("hiddenKinds").label}</h2>
          {isFirstWatch.value && <p class="muted">{TEXT.spoilersToo}</p>}
        </div>
        <Setting name="hiddenKinds" compact counts={counts?.kinds} />
      </section>
      <div class="hint-below">
        <Setting name="strictness" />
      </div>
    </div>
  );
}
