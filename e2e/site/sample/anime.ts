import { type CommentDraft, makeReply } from "../replies.ts";
import type { Video } from "../types.ts";
import { art, burst, crowd, SAMPLE_SECONDS, scatter } from "./arrange.ts";
import { TOPIC_LINES } from "./lines.ts";

/** Comments that tests refer to. Each body occurs once in the video. */
export const ANIME_COMMENTS = {
  uploader: { fork: "owner", body: "第3話「星を数える夜」", vposMs: 1000, commands: ["shita", "cyan", "@6"] },
  onTopic: { body: "このアニメの作画と声優が最高", vposMs: 2500 },
  offTopic: { body: "夕飯の唐揚げがおいしそうに揚がった", vposMs: 3000 },
  abuse: { body: "監督は無能のゴミだから死ね", vposMs: 3500 },
  spoiler: { body: "この子は次の話で裏切って死ぬよ", vposMs: 4000 },
  lowScore: { body: "夜空がきれいですね", vposMs: 5000, score: -12_000 },
} satisfies Record<string, CommentDraft>;

const STAR = ["　　　★　　　", "★★★★★★★", "　★★★★★　", "　★★　★★　"];

export const ANIME = {
  id: "so200",
  title: "ほしぞら郵便局　第3話「星を数える夜」",
  duration: SAMPLE_SECONDS,
  genre: "anime",
  tags: ["アニメ", "ほしぞら郵便局"],
  uploader: { id: 3, name: "ほしぞら郵便局チャンネル" },
  series: { id: 20, title: "ほしぞら郵便局" },
  reply: makeReply(
    [
      ...Object.values(ANIME_COMMENTS),
      ...crowd(),
      ...scatter(TOPIC_LINES.anime.slice(6), 0, 20),
      ...scatter(TOPIC_LINES.anime.slice(6), 70, 84),
      ...burst("神回", 12, 76),
      ...art(STAR, 50, "yellow"),
    ],
    "1700000200",
  ),
} satisfies Partial<Video>;
