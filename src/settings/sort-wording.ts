import type { Sort } from "../core/categories.ts";
import { ROUGH_SORTS } from "../inference/config.ts";
import type { Wording } from "./declaration.ts";

/** The Japanese label and hint, then the English. */
const WORDS: Record<Sort, [string, string, string, string]> = {
  source: [
    "原作との比較",
    "「原作では〜」「アニオリ」など",
    "Source comparisons",
    "What the manga or novel did",
  ],
  voice: ["声優の話", "「中の人」「CV〇〇」など", "Voice actors", "Who voices whom, and how well"],
  otherwork: [
    "他作品ネタ",
    "「〇〇みたい」など、別の作品の話",
    "Other works",
    "Likening a scene to another work",
  ],
  drawing: ["作画の話", "絵やCG、動きについて", "Animation", "The drawing, CG or budget"],
  song: ["曲の話", "OP・ED・BGMや歌手について", "Songs", "The opening, ending, music or singer"],
  staff: [
    "制作・作者の話",
    "制作会社、監督、作者、投稿者について",
    "Makers",
    "The studio, author or uploader",
  ],
  narou: [
    "なろういじり",
    "なろう系や異世界もののお約束について",
    "Isekai clichés",
    "Remarks on なろう as a genre",
  ],
  realworld: [
    "時事・社会の話",
    "現実の政治、ニュース、社会問題",
    "Current affairs",
    "Real politics, news and society",
  ],
  service: [
    "ニコニコ・配信の話",
    "無料期間、画質、再生数など",
    "Streaming",
    "Nicovideo, prices and view counts",
  ],
  shipping: ["カップリング", "「結婚しろ」「キマシ」など", "Shipping", "Characters as a couple"],
  body: ["容姿いじり", "体型、年齢、見た目について", "Looks", "Someone's body, age or looks"],
  myself: ["身の上話", "自分の仕事、学校、家族の話", "Life stories", "The poster's job, school or family"],
  revisit: ["視聴報告", "「2周目」「〇〇から来た」など", "Check-ins", "When or how often they are watching"],
  reply: ["他コメへの返信", "「←」「↑」で始まるものなど", "Replies", "Answers to other comments"],
  trivia: ["豆知識", "歴史や科学など、現実の知識の解説", "Trivia", "Real-world facts"],
  lore: ["設定の解説", "作品の世界や人物の説明", "Lore", "Explaining the story's world"],
  predict: ["考察・予想", "「〜フラグ」「犯人は〜だろ」など", "Guesses", "What may happen next"],
  nitpick: ["粗探し", "矛盾や不自然な点の指摘", "Nitpicks", "Plot holes and what is unrealistic"],
  backseat: [
    "指示・ダメ出し",
    "「逃げろよ」「〜すればいいのに」など",
    "Backseating",
    "What a character should do",
  ],
  question: ["質問", "「これ誰？」「どういうこと？」など", "Questions", "Asking other viewers"],
  praise: ["作品への称賛", "「神回」「2期はよ」など", "Praise", "Of the show or the episode"],
  adore: ["推し・かわいい", "「かわいい」「俺の嫁」など", "Adoration", "Gushing over a character"],
  dislike: [
    "キャラ叩き",
    "「こいつ嫌い」「イライラする」など",
    "Character hate",
    "Dislike or blame of a character",
  ],
  crying: ["泣いた", "「泣いた」「つらい」「鳥肌」など", "Tears", "Being moved or hurt"],
  greeting: ["あいさつ", "「うぽつ」「おつ」「8888」など", "Greetings", "うぽつ, おつ and applause"],
  cue: ["予告・注意", "「来るぞ」「※グロ注意」など", "Cues", "Warnings and countdowns"],
  inmu: ["淫夢語録", "「たまげたなあ」「〜ゾ」など", "Inmu memes", "淫夢語録 and wrestling memes"],
  nanj: ["なんJ語", "「ワイ」「〜ンゴ」など", "NanJ slang", "ワイ, ンゴ and the like"],
  skit: ["セリフ寸劇", "名前「セリフ」の形のネタ", "Skits", "Invented lines in a character's mouth"],
  lyrics: ["歌詞・空耳", "歌詞の書き起こしや合いの手", "Lyrics", "Written out, misheard or chanted"],
  scream: ["叫び・擬音", "「うわああ」「ヒェッ」など", "Screams", "Wordless cries and sounds"],
  laugh: ["笑いだけ", "「ｗｗｗ」「草」など", "Laughter", "ｗｗｗ, 草 and little else"],
};

export const SORT_WORDING = Object.fromEntries(
  Object.entries(WORDS).map(([sort, [label, hint, enLabel, enHint]]): [string, Wording] => {
    const [caveat, enCaveat] = ROUGH_SORTS.includes(sort) ? ["精度低め", "Rough"] : [];
    return [sort, { ja: { label, hint, caveat }, en: { label: enLabel, hint: enHint, caveat: enCaveat } }];
  }),
) as Record<Sort, Wording>;
