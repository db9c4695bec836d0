import type { Kind, Strictness, TopicGroup } from "../core/categories.ts";
import type { Profile } from "../core/profile.ts";
import type { PresetName } from "../settings/presets.ts";
import { localize } from "./language.ts";

export const PRODUCT_NAME = localize({ ja: "コメふるい", en: "Komefurui" });

export const LIST_TITLE = localize({ ja: "隠したコメントと理由", en: "What was hidden, and why" });

export const TOPIC_LABELS = localize<Record<TopicGroup, string>>({
  ja: {
    politics: "政治",
    cooking: "料理",
    animals: "動物",
    trains: "鉄道",
    sports: "スポーツ",
    games: "ゲーム",
    anime: "アニメ",
    music: "音楽",
    other: "リアクション・その他",
  },
  en: {
    politics: "Politics",
    cooking: "Cooking",
    animals: "Animals",
    trains: "Trains",
    sports: "Sports",
    games: "Games",
    anime: "Anime",
    music: "Music",
    other: "Reactions, other",
  },
});

export const KIND_LABELS = localize<Record<Kind, string>>({
  ja: {
    abuse: "誹謗中傷",
    rude: "暴言",
    sexual: "下ネタ",
    feud: "ケンカ",
    spoiler: "ネタバレ",
    opinion: "指示・持論",
    chatter: "自分語り",
  },
  en: {
    abuse: "Abuse",
    rude: "Rude",
    sexual: "Sexual",
    feud: "Feuds",
    spoiler: "Spoilers",
    opinion: "Opinions",
    chatter: "Chatter",
  },
});

export const KIND_HINTS = localize<Record<Kind, string>>({
  ja: {
    abuse: "実在の人や集団への侮辱・差別・脅し",
    rude: "キャラクターや作品へのきつい悪口",
    sexual: "性的な発言や下品な冗談",
    feud: "ほかの視聴者への煽りや言い争い",
    spoiler: "この先の展開や結果を明かすコメント",
    opinion: "「〜すべき」「〜しろ」といった主張や指図",
    chatter: "動画と関係のない自分の話や宣伝",
  },
  en: {
    abuse: "Insults, slurs and threats aimed at real people",
    rude: "Harsh words about a character or the work",
    sexual: "Sexual remarks and crude jokes",
    feud: "Quarrelling with other viewers",
    spoiler: "What you have not seen yet",
    opinion: "Lectures, demands and verdicts",
    chatter: "The commenter's own life, and adverts",
  },
});

export const STRICTNESS_LABELS = localize<Record<Strictness, string>>({
  ja: { lenient: "ゆるめ", normal: "標準", strict: "きびしめ" },
  en: { lenient: "Lenient", normal: "Normal", strict: "Strict" },
});

export const PRESET_LABELS = localize<Record<PresetName, string>>({
  ja: { light: "ひかえめ", calm: "おだやか", focus: "じっくり" },
  en: { light: "Light", calm: "Calm", focus: "Focus" },
});

export const PRESET_HINTS = localize<Record<PresetName, string>>({
  ja: {
    light: "誹謗中傷・暴言・下ネタだけを隠します",
    calm: "ケンカやネタバレも隠し、連投を間引きます",
    focus: "動画の話題に近いコメントだけに絞ります",
  },
  en: {
    light: "Hides only abuse, rude and sexual remarks",
    calm: "Also hides feuds and spoilers, and thins floods",
    focus: "Keeps only the comments that are most on topic",
  },
});

export const READING_LEVEL_TITLE = localize({ ja: "やさしい日本語", en: "Easy Japanese" });

export const READING_LEVEL_LABELS = localize<Record<Profile["readingLevel"], string>>({
  ja: { off: "オフ", advanced: "上級", intermediate: "中級", beginner: "初級" },
  en: { off: "Off", advanced: "Advanced", intermediate: "Medium", beginner: "Beginner" },
});

export const READING_LEVEL_HINTS = localize<Record<Profile["readingLevel"], string>>({
  ja: {
    off: "レベルを選ぶと、読めそうなコメントだけを残します",
    advanced: "「草」などの定番は残し、内輪ネタや難しい表現を隠します",
    intermediate: "ネットスラングを隠し、日常の日本語を残します（N3程度）",
    beginner: "かんたんな ことばだけを のこします（N5〜N4くらい）",
  },
  en: {
    off: "Pick a level to keep only the comments you can read",
    advanced: "Keeps common slang such as 草, but no memes (N2–N1)",
    intermediate: "Keeps everyday Japanese, without slang (about N3)",
    beginner: "Keeps only basic words and grammar (N5–N4)",
  },
});
