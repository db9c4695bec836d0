import { type CommentDraft, makeReply } from "../replies.ts";
import type { Video } from "../types.ts";
import { art, burst, crowd, SAMPLE_SECONDS, scatter } from "./arrange.ts";
import { TOPIC_LINES } from "./lines.ts";

/** Comments that tests refer to. Each body occurs once in the video. */
export const COOKING_COMMENTS = {
  uploader: {
    fork: "owner",
    body: "今日はスパイスからカレーを作ります",
    vposMs: 1000,
    commands: ["shita", "yellow", "@6"],
  },
  /** Turns the first word into the second in viewers' comments. */
  replaceScript: { fork: "owner", body: "＠置換 たまねぎ 淡路島の玉ねぎ", vposMs: 0, commands: ["@120"] },
  replaced: { body: "たまねぎ多めがおいしい", vposMs: 20_000 },
  /** Colours uncoloured comments for ten seconds. */
  defaultScript: { fork: "owner", body: "＠デフォルト", vposMs: 80_000, commands: ["green", "@10"] },
  /** Rude, so only being the viewer's own keeps it on screen. */
  mine: { body: "クソ腹減った死ね俺の食欲", vposMs: 16_000, isMyPost: true, userId: "1" },
  onTopic: { body: "カレーのスパイスの香りがおいしそう", vposMs: 2500 },
  offTopic: { body: "この電車は中央線の快速列車だ", vposMs: 3000 },
  abuse: { body: "うp主きもいんだよ死ねカス", vposMs: 3500 },
  spoiler: { body: "ネタバレするとこいつ最終回で死ぬよ", vposMs: 4000 },
  /** Hidden by the site's default NG level. */
  lowScore: { body: "今日もいい天気ですね", vposMs: 5000, score: -6000 },
  /** Hidden only by the site's highest NG level. */
  slightlyLowScore: { body: "ふむふむなるほどね", vposMs: 6000, score: -1500 },
  wellLiked: {
    body: "焦がしたアホがいて草、バカすぎるだろ",
    vposMs: 42_000,
    nicoruCount: 48,
    source: "nicoru",
  },
} satisfies Record<string, CommentDraft>;

const POT = ["　　）　）　）　　", "　　（　（　（　　", "━┳━━━━━┳━", "　┃■■■■■┃　", "　┗━━━━━┛　"];

export const COOKING = {
  id: "sm100",
  title: "スパイスから作る、100%手作りチキンカレー",
  duration: SAMPLE_SECONDS,
  genre: "cooking",
  tags: ["料理", "カレー", "飯テロ"],
  uploader: { id: 2, name: "台所の人" },
  series: { id: 10, title: "週末の台所" },
  next: "so200",
  reply: makeReply(
    [
      ...Object.values(COOKING_COMMENTS),
      ...crowd(),
      ...scatter(TOPIC_LINES.cooking.slice(6, 16), 0, 14),
      ...scatter(TOPIC_LINES.cooking.slice(16), 44, 56),
      ...scatter(TOPIC_LINES.cooking.slice(6), 92, 110),
      ...burst("おいしそう", 12, 96),
      ...art(POT, 60, "orange"),
    ],
    "1700000100",
  ),
} satisfies Partial<Video>;
