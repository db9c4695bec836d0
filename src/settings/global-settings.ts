import { checklist, choice, type Declaration, toggle, words } from "./declaration.ts";
import { SORT_WORDING } from "./sort-wording.ts";

/** The settings that hold for every genre. */
export const GLOBAL_SETTINGS = {
  enabled: { ...toggle(true), ja: { label: "フィルターを使う" }, en: { label: "Filter comments" } },
  hiddenSorts: {
    ...checklist([], SORT_WORDING),
    ja: { label: "隠すタイプ", hint: "チェックしたタイプのコメントを、すべての動画で隠します" },
    en: { label: "Sorts to hide", hint: "A ticked sort is hidden on every video" },
  },
  harmlessWords: {
    ...words(),
    ja: {
      label: "問題ない言葉",
      hint: "誤判定のもとになる言葉を登録すると、その言葉を除いて判定します。残りの部分に問題があれば、これまでどおり隠します。",
    },
    en: {
      label: "Harmless words",
      hint: "For words that mislead the model: it reads comments as if they were absent, and still hides abuse around them.",
    },
    flag: { usage: "--harmless-word <word>", help: "read comments without this word; repeatable" },
  },
  peek: {
    ...toggle(false),
    ja: { label: "隠したコメントを薄く流す", hint: "隠した理由ごとに色分けします" },
    en: { label: "Peek at hidden comments", hint: "Draws them dimmed, and coloured by reason" },
  },
  floodMarks: {
    ...toggle(false),
    ja: { label: "間引いた連投・弾幕に「×件数」を付ける" },
    en: { label: "Mark thinned floods and choruses with ×N" },
  },
  seekStrip: {
    ...toggle(false),
    ja: { label: "話題の盛り上がりをシークバーの上に表示" },
    en: { label: "Show on-topic scenes over the seek bar" },
  },
  lightMode: {
    ...toggle(false),
    ja: {
      label: "軽量モード",
      hint: "小さなモデルだけで判定します。動作は軽くなりますが、見逃しや誤判定が増えます",
    },
    en: {
      label: "Light mode",
      hint: "Judges with the small model alone: less work for your device, and more mistakes",
    },
    flag: { usage: "--light", help: "use the fast layer alone" },
  },
  backend: {
    ...choice("auto", {
      auto: { ja: { label: "自動" }, en: { label: "Automatic" } },
      wasm: { ja: { label: "CPU" }, en: { label: "CPU" } },
      webgpu: { ja: { label: "GPU" }, en: { label: "GPU" } },
    }),
    ja: { label: "計算方法", hint: "「自動」は、GPUのほうが速く、結果も一致するときだけGPUを使います" },
    en: {
      label: "Back end",
      hint: "Automatic takes the GPU only where it is faster and gives the same results",
    },
  },
} satisfies Record<string, Declaration>;
