import type { Rule } from "../../rules/rule.ts";
import { genreLabel } from "../../ui/genre-labels.ts";
import { localize } from "../../ui/language.ts";
import type { Draft } from "./draft.ts";

export const ACTION_LABELS = localize<Record<Rule["action"], string>>({
  ja: { block: "NG", allow: "許可" },
  en: { block: "Block", allow: "Allow" },
});

export const TYPE_LABELS = localize<Record<Rule["type"], string>>({
  ja: {
    word: "ワード",
    text: "全文一致",
    regex: "正規表現",
    user: "ユーザーID",
    command: "コマンド",
    score: "NGスコア",
  },
  en: {
    word: "Word",
    text: "Whole text",
    regex: "Regex",
    user: "User",
    command: "Command",
    score: "NG score",
  },
});

export const SCOPE_LABELS = localize<Record<Draft["scopeType"], string>>({
  ja: {
    everywhere: "すべての動画",
    video: "動画",
    series: "シリーズ",
    uploader: "投稿者",
    tag: "タグ",
    genre: "ジャンル",
  },
  en: {
    everywhere: "Everywhere",
    video: "Video",
    series: "Series",
    uploader: "Uploader",
    tag: "Tag",
    genre: "Genre",
  },
});

export function describeScope({ scope }: Rule): string | undefined {
  return (
    scope && `${SCOPE_LABELS[scope.type]}: ${scope.type === "genre" ? genreLabel(scope.value) : scope.value}`
  );
}
