import type { Verdict } from "../core/verdict.ts";
import { KIND_LABELS, TOPIC_LABELS } from "./labels.ts";
import { localize } from "./language.ts";

export const REASON_LABELS: Record<Verdict["reason"], string> = {
  ...KIND_LABELS,
  ...TOPIC_LABELS,
  ...localize({
    ja: {
      blockRule: "NGルール",
      offender: "常習ユーザー",
      easy: "かんたんコメント",
      ai: "AIコメント",
      quoted: "引用コメント",
      flood: "連投",
      coverage: "表示する量",
      siteNg: "ニコニコのNG設定",
      filterOff: "フィルターオフ",
      uploader: "投稿者コメント",
      mine: "自分のコメント",
      allowRule: "許可ルール",
      art: "コメントアート",
      liked: "ニコる多数",
      unscored: "未判定",
      kept: "表示",
    },
    en: {
      blockRule: "Block rule",
      offender: "Repeat offender",
      easy: "Easy comment",
      ai: "AI comment",
      quoted: "Quoted",
      flood: "Flood",
      coverage: "Coverage",
      siteNg: "The site's NG",
      filterOff: "Filter off",
      uploader: "Uploader",
      mine: "Yours",
      allowRule: "Allow rule",
      art: "Comment art",
      liked: "Well liked",
      unscored: "Not judged",
      kept: "Shown",
    },
  }),
};
