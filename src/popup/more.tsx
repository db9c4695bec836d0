import type { JSX } from "preact";
import { DrawingSwitches } from "../ui/controls/drawing-switches.tsx";
import { Setting } from "../ui/controls/setting.tsx";
import { genreLabel } from "../ui/genre-labels.ts";
import { switchGenreProfile } from "../ui/genre-profiles.ts";
import { LabelledSwitch } from "../ui/labelled.tsx";
import { localize } from "../ui/language.ts";
import { editedGenre, values } from "../ui/state.ts";
import { SiteList } from "./site-list.tsx";
import { view } from "./state.ts";

const TEXT = localize({
  ja: {
    separate: (genre: string) => `「${genre}」ジャンルだけ別の設定にする`,
    repeats: (seconds: number) => `1人の同じコメント（${seconds}秒あたり）`,
    copies: (seconds: number) => `みんなの同じコメント（${seconds}秒あたり）`,
  },
  en: {
    separate: (genre) => `Separate settings for this genre (${genre})`,
    repeats: (seconds) => `One poster's repeats, per ${seconds} seconds`,
    copies: (seconds) => `Copies by anyone, per ${seconds} seconds`,
  },
});

export function More(): JSX.Element {
  const genre = view.value?.video?.genre;
  // A broadcast has no overlay, and does not give the site's NG list.
  const isLive = view.value?.page === "live";
  // The popup has no field for the window's length, so the hints give it.
  const seconds = values.value.floodWindowSeconds;
  return (
    <div class="card divided">
      {genre && (
        <div>
          <LabelledSwitch
            label={TEXT.separate(genreLabel(genre))}
            isOn={editedGenre.value === genre}
            onChange={(isOn) => switchGenreProfile(genre, isOn)}
          />
        </div>
      )}
      <div>
        <Setting name="repeatLimit" compact hint={TEXT.repeats(seconds)} />
        <Setting name="floodLimit" compact hint={TEXT.copies(seconds)} />
        <div class="hint-below">
          <Setting name="readingLevel" />
        </div>
      </div>
      {!isLive && (
        <>
          <div>
            <DrawingSwitches />
          </div>
          <SiteList />
        </>
      )}
    </div>
  );
}
