import { localize } from "../../ui/language.ts";

export const TEXT = localize({
  ja: {
    preset: "プリセット",
    coverage: "表示する量",
    coverageHint: "減らすと、動画の話題に近いコメントが残ります",
    kinds: "表示する種類",
    strictness: "判定のきびしさ",
    strictnessHint: "きびしくすると見逃しは減りますが、問題のないコメントも隠れやすくなります",
    topics: "表示する話題",
    topicsHint: "動画と同じジャンルの話題は、外しても表示されます",
    sources: "表示するコメントの出どころ",
    sourceLabels: { easy: "かんたんコメント", ai: "AIコメント", quoted: "引用コメント" },
    sourceHints: {
      easy: "ボタンひとつで投稿できる定型文",
      ai: "ニコニコのAIが書いたコメント",
      quoted: "ほかの動画から引用されたコメント",
    },
    names: "名前のミュート",
    namesHint:
      "その名前が出てくるコメントを隠します。ポップアップでは、動画のコメントに出てくる名前から選べます。",
    otherWorks: {
      label: "ほかの作品の話を隠す",
      hint: "動画のタイトルやタグにない作品名を含むコメント（精度は低め）",
    },
    readingLevel: "日本語のレベル",
    crowd: "連投・ユーザー・ニコる",
    floods: {
      label: "連投を間引く",
      hint: "同じコメントやよく似たコメントが続いたら、決めた数だけ残します",
      amount: "残す件数",
    },
    floodWindow: "ひとまとまりと見なす秒数",
    offenders: {
      label: "常習ユーザーを隠す",
      hint: "ルールや種類で何度も隠されたユーザーは、その動画のほかのコメントも隠します",
      amount: "隠された回数",
    },
    liked: {
      label: "ニコるが多いコメントは残す",
      hint: "NGルールに一致したものは除きます",
      amount: "必要なニコるの数",
    },
  },
  en: {
    preset: "Preset",
    coverage: "Coverage",
    coverageHint: "Lower it to keep the comments that are most on topic",
    kinds: "Kinds to show",
    strictness: "Strictness",
    strictnessHint: "Stricter misses less, and hides more harmless comments too",
    topics: "Topics to show",
    topicsHint: "A hidden topic still shows on videos of that genre",
    sources: "Sources to show",
    sourceLabels: { easy: "Easy comments", ai: "AI comments", quoted: "Quoted comments" },
    sourceHints: {
      easy: "Set phrases posted with one tap",
      ai: "Written by the site's AI",
      quoted: "Taken over from another video",
    },
    names: "Muted names",
    namesHint: "Hides the comments that mention them. The popup lists the names found on a video.",
    otherWorks: {
      label: "Hide other works",
      hint: "Comments naming a work that the video's title and tags do not. A rough guess",
    },
    readingLevel: "Reading level",
    crowd: "Floods, posters and nicoru",
    floods: {
      label: "Thin floods",
      hint: "Keeps only a few of a burst of equal or near-equal comments",
      amount: "Copies to keep",
    },
    floodWindow: "Seconds that a burst lasts",
    offenders: {
      label: "Hide repeat offenders",
      hint: "Hides the rest of a poster's comments on a video where rules or kinds caught several",
      amount: "Times caught",
    },
    liked: {
      label: "Spare well-liked comments",
      hint: "Only a block rule still hides them",
      amount: "Nicoru needed",
    },
  },
});
