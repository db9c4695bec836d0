import { type Strictness, TOXIC_KINDS } from "../core/categories.ts";
import type { GenreProfile } from "../core/profile.ts";
import { LIKED_FROM } from "../core/ranking.ts";
import { KIND_WORDING, SOURCE_WORDING, TOPIC_WORDING } from "./category-wording.ts";
import { checklist, choice, type Declaration, limit, names, number, toggle } from "./declaration.ts";

/** The settings that decide which comments stay. A genre can have its own set. */
export const PROFILE_SETTINGS = {
  coverage: {
    ...number("slider", 100, { min: 10, max: 100 }),
    ja: {
      label: "表示する量",
      hint: "ケンカ・酷評・場違いな政治・自分語りと、混み合う場面から減らします。ニコられたものや動画の内容に沿ったものは優先して残します",
    },
    en: {
      label: "Coverage",
      hint: "Cuts feuds, gripes, soapbox, chatter and crowded moments first. Favours liked comments and those on the video's subject.",
    },
    flag: { usage: "--coverage <percent>", help: "keep this share, 10 to 100, liked and on topic first" },
  },
  hiddenKinds: {
    ...checklist([...TOXIC_KINDS], KIND_WORDING),
    ja: { label: "隠す種類" },
    en: { label: "Kinds to hide" },
  },
  hiddenTopics: {
    ...checklist([], TOPIC_WORDING),
    ja: { label: "隠す話題", hint: "動画と同じジャンルの話題は、チェックしても隠しません" },
    en: { label: "Topics to hide", hint: "A hidden topic still shows on videos of that genre" },
  },
  strictness: {
    ...choice<Strictness>("normal", {
      lenient: { ja: { label: "ゆるめ" }, en: { label: "Lenient" } },
      normal: { ja: { label: "標準" }, en: { label: "Normal" } },
      strict: { ja: { label: "きびしめ" }, en: { label: "Strict" } },
    }),
    ja: {
      label: "判定のきびしさ",
      hint: "きびしくすると見逃しは減りますが、問題のないコメントも隠れがちです",
    },
    en: { label: "Strictness", hint: "Stricter misses less, and hides more harmless comments too" },
    flag: { usage: "--strictness <level>", help: "how readily a kind is hidden" },
  },
  hiddenSources: {
    ...checklist([], SOURCE_WORDING),
    ja: { label: "隠すコメントの出どころ" },
    en: { label: "Sources to hide" },
  },
  repeatLimit: {
    ...limit({
      max: 100,
      start: 1,
      shortlist: [1, 2, 5],
      amount: { ja: "1人につき残す件数", en: "Repeats to keep" },
    }),
    ja: { label: "連投を間引く", hint: "同じ人が同じコメントを続けたら、決めた数だけ残します" },
    en: { label: "Thin floods", hint: "Keeps only a few copies when one poster repeats a text" },
    flag: {
      usage: "--repeat-limit <copies>",
      help: "copies of a text to keep from one poster in each window",
    },
  },
  floodLimit: {
    ...limit({
      max: 100,
      start: 3,
      shortlist: [1, 3, 5],
      amount: { ja: "全員あわせて残す件数", en: "Copies to keep" },
    }),
    ja: { label: "弾幕を間引く", hint: "大勢が同じコメントを書いたときも、決めた数だけ残します" },
    en: { label: "Thin choruses", hint: "Keeps only a few copies of a text, even when many people post it" },
    flag: { usage: "--flood-limit <copies>", help: "copies of a text to keep in each window; 0 keeps all" },
  },
  floodWindowSeconds: {
    ...number("number", 10, { min: 1, max: 120 }),
    ja: { label: "ひとまとまりと見なす秒数", hint: "連投と弾幕の両方に使います" },
    en: { label: "Seconds that a burst lasts", hint: "For both floods and choruses" },
    flag: { usage: "--flood-window-seconds <seconds>", help: "the window of both limits" },
  },
  likedFrom: {
    ...limit({ max: 10_000, start: LIKED_FROM, amount: { ja: "必要なニコるの数", en: "Nicoru needed" } }),
    ja: { label: "ニコるが多いコメントは残す", hint: "NGルールに一致したものは除きます" },
    en: { label: "Spare well-liked comments", hint: "Only a block rule still hides them" },
    flag: { usage: "--liked-from <nicoru>", help: "spare comments with this many nicoru" },
  },
  offenderFrom: {
    ...limit({ max: 100, start: 3, amount: { ja: "常習と見なす件数", en: "Offences needed" } }),
    ja: {
      label: "常習ユーザーを隠す",
      hint: "誹謗中傷・ケンカ・酷評・NGルールに当たるコメントが決めた件数以上あり、その人のコメントの3分の1以上を占めるとき、その動画での残りのコメントも隠します",
    },
    en: {
      label: "Hide repeat offenders",
      hint: "Hides the rest of a poster's comments on a video once enough of them, and at least a third, are abuse, feuds, gripes or blocked by a rule",
    },
    flag: {
      usage: "--offender-from <count>",
      help: "hide a poster with this many offences, if a third of their comments",
    },
  },
  mutedNames: {
    ...names(),
    ja: {
      label: "名前のミュート",
      hint: "その名前が出てくるコメントを隠します。ポップアップでは、動画のコメントに出てくる名前から選べます。",
    },
    en: {
      label: "Muted names",
      hint: "Hides the comments that mention them. The popup lists the names found on a video.",
    },
    flag: { usage: "--mute-name <name>", help: "hide comments that mention this name; repeatable" },
  },
  hideOtherWorks: {
    ...toggle(false),
    ja: { label: "ほかの作品の話を隠す", hint: "タイトルやタグにない作品名で判定（精度は低め）" },
    en: { label: "Hide other works", hint: "Those not in the video's title or tags. A rough guess" },
    flag: {
      usage: "--hide-other-works",
      help: "hide comments that name a work which --title and --tag do not",
    },
  },
  readingLevel: {
    ...choice<GenreProfile["readingLevel"]>("off", {
      off: {
        ja: { label: "オフ", hint: "レベルを選ぶと、読めそうなコメントだけを残します" },
        en: { label: "Off", hint: "Pick a level to keep only the comments you can read" },
      },
      advanced: {
        ja: { label: "上級", hint: "「草」などの定番は残し、内輪ネタや難しい表現を隠します" },
        en: { label: "Advanced", hint: "Keeps common slang such as 草, but no memes (N2–N1)" },
      },
      intermediate: {
        ja: { label: "中級", hint: "ネットスラングを隠し、日常の日本語を残します（N3程度）" },
        en: { label: "Medium", hint: "Keeps everyday Japanese, without slang (about N3)" },
      },
      beginner: {
        ja: { label: "初級", hint: "かんたんな ことばだけを のこします（N5〜N4くらい）" },
        en: { label: "Beginner", hint: "Keeps only basic words and grammar (N5–N4)" },
      },
    }),
    ja: { label: "やさしい日本語" },
    en: { label: "Easy Japanese" },
    flag: { usage: "--reading-level <level>", help: "hide what is harder to read" },
  },
} satisfies { [Name in keyof GenreProfile]: Declaration<GenreProfile[Name]> };
