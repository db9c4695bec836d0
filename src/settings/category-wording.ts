import type { Kind, Source, TopicGroup } from "../core/categories.ts";
import type { Wording } from "./declaration.ts";

export const KIND_WORDING: Record<Kind, Wording> = {
  abuse: {
    ja: { label: "誹謗中傷", hint: "実在の人や集団への侮辱・差別・脅し" },
    en: { label: "Abuse", hint: "Insults, slurs and threats aimed at real people" },
  },
  rude: {
    ja: { label: "キャラ・作品への暴言", hint: "本気の罵倒。笑いながらのツッコミは除く" },
    en: { label: "Rude to the work", hint: "Venom at a character or the work, not teasing" },
  },
  sexual: {
    ja: { label: "わいせつ", hint: "露骨な性的発言、子どもや実在の人への性的な発言" },
    en: { label: "Sexual", hint: "Explicit or obscene, or sexualising a child or real person" },
  },
  innuendo: {
    ja: { label: "軽い下ネタ", hint: "「エッッ」「みえ」など、お約束のきわどいノリ" },
    en: { label: "Innuendo", hint: "Mild, playful dirty jokes, such as エッッ" },
  },
  feud: {
    ja: { label: "ケンカ", hint: "ほかの視聴者への煽りや言い争い" },
    en: { label: "Feuds", hint: "Quarrelling with other viewers" },
  },
  spoiler: {
    ja: { label: "ネタバレ", hint: "この先の展開や結果を明かすコメント" },
    en: { label: "Spoilers", hint: "What you have not seen yet" },
  },
  gripe: {
    ja: { label: "酷評", hint: "「つまらん」「切った」など、作品や作り手への文句" },
    en: { label: "Gripes", hint: "Calling the video boring or badly made" },
  },
  soapbox: {
    ja: { label: "場違いな政治", hint: "無関係な動画での政治・思想・宗教・男女対立の話" },
    en: { label: "Soapbox", hint: "Politics or ideology on an unrelated video" },
  },
  opinion: {
    ja: { label: "指示・持論", hint: "「〜すべき」「〜しろ」といった主張や指図" },
    en: { label: "Opinions", hint: "Lectures, demands and verdicts" },
  },
  chatter: {
    ja: { label: "自分語り", hint: "動画と関係のない自分の話や宣伝" },
    en: { label: "Chatter", hint: "The commenter's own life, and adverts" },
  },
};

export const TOPIC_WORDING: Record<TopicGroup, Wording> = {
  politics: { ja: { label: "政治" }, en: { label: "Politics" } },
  cooking: { ja: { label: "料理" }, en: { label: "Cooking" } },
  animals: { ja: { label: "動物" }, en: { label: "Animals" } },
  trains: { ja: { label: "鉄道" }, en: { label: "Trains" } },
  sports: { ja: { label: "スポーツ" }, en: { label: "Sports" } },
  games: { ja: { label: "ゲーム" }, en: { label: "Games" } },
  anime: { ja: { label: "アニメ" }, en: { label: "Anime" } },
  music: { ja: { label: "音楽" }, en: { label: "Music" } },
  other: { ja: { label: "リアクション・その他" }, en: { label: "Reactions, other" } },
};

export const SOURCE_WORDING: Record<Source, Wording> = {
  easy: {
    ja: { label: "かんたんコメント", hint: "ボタンひとつで投稿できる定型文" },
    en: { label: "Easy comments", hint: "Set phrases posted with one tap" },
  },
  ai: {
    ja: { label: "AIコメント", hint: "ニコニコのAIが書いたコメント" },
    en: { label: "AI comments", hint: "Written by the site's AI" },
  },
  quoted: {
    ja: { label: "引用コメント", hint: "ほかの動画から引用されたコメント" },
    en: { label: "Quoted comments", hint: "Taken over from another video" },
  },
};
