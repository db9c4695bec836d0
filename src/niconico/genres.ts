import type { Topic } from "../core/categories.ts";

/** The site's genre keys, with its own Japanese names. */
export const GENRES = {
  entertainment: { ja: "エンターテイメント", en: "Entertainment" },
  radio: { ja: "ラジオ", en: "Radio" },
  music_sound: { ja: "音楽・サウンド", en: "Music and sound", topic: "music" },
  dance: { ja: "ダンス", en: "Dance" },
  animal: { ja: "動物", en: "Animals", topic: "animals" },
  nature: { ja: "自然", en: "Nature" },
  cooking: { ja: "料理", en: "Cooking", topic: "cooking" },
  traveling_outdoor: { ja: "旅行・アウトドア", en: "Travel and outdoors" },
  vehicle: { ja: "乗り物", en: "Vehicles", topic: "trains" },
  sports: { ja: "スポーツ", en: "Sports", topic: "sports" },
  society_politics_news: { ja: "社会・政治・時事", en: "Society, politics and news", topic: "politics" },
  technology_craft: { ja: "技術・工作", en: "Technology and craft" },
  commentary_lecture: { ja: "解説・講座", en: "Commentary and lectures" },
  anime: { ja: "アニメ", en: "Anime", topic: "anime" },
  game: { ja: "ゲーム", en: "Games", topic: "games" },
  other: { ja: "その他", en: "Other" },
  r18: { ja: "例のソレ", en: "R-18" },
} as const satisfies Record<string, Genre>;

export interface Genre {
  ja: string;
  en: string;
  topic?: Topic;
}

export function genreOf(key: string | undefined): Genre | undefined {
  return key !== undefined && Object.hasOwn(GENRES, key) ? GENRES[key as keyof typeof GENRES] : undefined;
}
