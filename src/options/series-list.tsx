import type { JSX } from "preact";
import type { SeriesChoices } from "../core/profile.ts";
import type { Series } from "../settings/schema.ts";
import { hasChoice, withSeriesPart } from "../settings/series.ts";
import { IconButton } from "../ui/icon-button.tsx";
import { FIRST_WATCH_LABEL, SORT_LABELS } from "../ui/labels.ts";
import { language, localize } from "../ui/language.ts";
import { settings } from "../ui/state.ts";
import { type Tag, Tags } from "../ui/tags.tsx";
import { perform } from "../ui/undo-history.ts";
import { Card } from "./card.tsx";
import { LongList } from "./long-list.tsx";
import "./series-list.css";

const TEXT = localize({
  ja: {
    title: "シリーズごとの設定",
    hint: "ポップアップやコメント一覧で、シリーズや動画を限定して選んだ設定です。",
    none: "まだありません。",
    series: (title: string) => `「${title}」のシリーズ`,
    video: (title: string) => `「${title}」`,
    sort: (label: string) => `隠す：${label}`,
    word: (word: string) => `問題ない言葉：${word}`,
    remove: (choice: string) => `${choice} を解除`,
    removed: (choice: string) => `「${choice}」を解除しました`,
    removeAll: (name: string) => `${name}の設定をすべて削除`,
    removedAll: (name: string) => `${name}の設定を削除しました`,
  },
  en: {
    title: "Choices for one series",
    hint: "What you chose for a single series or video, in the popup or the comment list.",
    none: "There are none yet.",
    series: (title) => `The series of “${title}”`,
    video: (title) => `“${title}”`,
    sort: (label) => `Hidden: ${label}`,
    word: (word) => `Harmless: ${word}`,
    remove: (choice) => `Remove ${choice}`,
    removed: (choice) => `Removed “${choice}”`,
    removeAll: (name) => `${name}: remove all choices`,
    removedAll: (name) => `${name} no longer has choices of its own`,
  },
});

const NO_CHOICES: SeriesChoices = { hiddenSorts: [], harmlessWords: [], firstWatch: false };

function remove(part: Series, message: string): void {
  void perform({
    message,
    apply: () => settings.edit((old) => withSeriesPart(old, part, false)),
    undo: () => settings.edit((old) => withSeriesPart(old, part, true)),
  });
}

function tagsOf(series: Series): Tag[] {
  const tag = (text: string, choice: Partial<SeriesChoices>): Tag => ({
    text,
    removeLabel: TEXT.remove(text),
    onRemove: () => remove({ ...series, ...NO_CHOICES, ...choice }, TEXT.removed(text)),
  });
  return [
    ...(series.firstWatch ? [tag(FIRST_WATCH_LABEL, { firstWatch: true })] : []),
    ...series.hiddenSorts.map((sort) => tag(TEXT.sort(SORT_LABELS[sort]), { hiddenSorts: [sort] })),
    ...series.harmlessWords.map((word) => tag(TEXT.word(word), { harmlessWords: [word] })),
  ];
}

function SeriesRow({ series }: { series: Series }): JSX.Element {
  const [type, id = ""] = series.id.split(":");
  const name = TEXT[type === "series" ? "series" : "video"](series.title || id);
  return (
    <li class="series">
      <p>{name}</p>
      <IconButton
        label={TEXT.removeAll(name)}
        icon="delete"
        onClick={() => remove(series, TEXT.removedAll(name))}
      />
      <Tags tags={tagsOf(series)} />
    </li>
  );
}

export function SeriesList(): JSX.Element {
  // An edit moves a series to the end of the stored list, and must not move its row.
  const listed = settings.current.value.series
    .filter(hasChoice)
    .sort((a, b) => (a.title + a.id).localeCompare(b.title + b.id, language));
  return (
    <Card title={TEXT.title} hint={TEXT.hint}>
      {listed.length === 0 ? (
        <p class="muted">{TEXT.none}</p>
      ) : (
        <LongList label={TEXT.title} items={listed}>
          {(series) => <SeriesRow key={series.id} series={series} />}
        </LongList>
      )}
    </Card>
  );
}
