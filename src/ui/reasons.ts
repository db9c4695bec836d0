import type { Verdict } from "../core/verdict.ts";
import { SOURCE_WORDING } from "../settings/category-wording.ts";
import { KIND_LABELS, SORT_LABELS, TOPIC_LABELS, textsOf } from "./labels.ts";
import { localize } from "./language.ts";

export const REASON_LABELS: Record<Verdict["reason"], string> = {
  ...KIND_LABELS,
  ...TOPIC_LABELS,
  ...SORT_LABELS,
  ...textsOf(SOURCE_WORDING, "label"),
  ...localize({
    ja: {
      blockRule: "NGルール",
      spoilerPoster: "ネタバレした人のコメント",
      offender: "常習ユーザー",
      mutedName: "ミュートした名前",
      otherWork: "ほかの作品",
      hardToRead: "難しい日本語",
      flood: "連投",
      coverage: "表示する量",
      filterOff: "フィルターオフ",
      uploader: "投稿者コメント",
      mine: "自分のコメント",
      allowRule: "許可ルール",
      art: "コメントアート",
      caption: "解説コメント",
      liked: "ニコる多数",
      unscored: "未判定",
      kept: "表示",
    },
    en: {
      blockRule: "Block rule",
      spoilerPoster: "Posted a spoiler",
      offender: "Repeat offender",
      mutedName: "Muted name",
      otherWork: "Another work",
      hardToRead: "Hard to read",
      flood: "Flood",
      coverage: "Coverage",
      filterOff: "Filter off",
      uploader: "Uploader",
      mine: "Yours",
      allowRule: "Allow rule",
      art: "Comment art",
      caption: "Caption",
      liked: "Well liked",
      unscored: "Not judged",
      kept: "Shown",
    },
  }),
};
