import type { JSX } from "preact";
import { VALUES, type Value } from "../core/extras.ts";
import { findSkew, MIN_OPINIONS, type Outlooks, sumOf } from "../core/outlooks.ts";
import { localize } from "../ui/language.ts";
import { Chart } from "./chart.tsx";
import { ExtrasProgress } from "./extras-progress.tsx";
import { view } from "./state.ts";
import { useDetail } from "./tab.ts";

const VALUE_LABELS = localize<Record<Value, string>>({
  ja: {
    welfare: "思いやり・安全",
    effectiveness: "効率・うまさ",
    importance: "大切さ・意義",
    power: "力・立場",
    lawAndOrder: "ルール・秩序",
    other: "その他",
  },
  en: {
    welfare: "Human welfare",
    effectiveness: "Effectiveness",
    importance: "Importance",
    power: "Power",
    lawAndOrder: "Law and order",
    other: "Other",
  },
});

const TEXT = localize({
  ja: {
    title: "重んじているもの",
    about: "フィルターが特定の考え方ばかり隠していないかを確かめられます。分類はモデルによる推定です。",
    tooFew: (count: number) =>
      `意見が${count}件しかないため、傾向はわかりません（${MIN_OPINIONS}件以上で表示します）。`,
    none: "意見にあたるコメントは見つかりませんでした。",
    skew: (value: string, hidden: number, others: number) =>
      `「${value}」を重んじる意見が特に多く非表示になっています（${hidden}%が非表示、ほかの意見は${others}%）。`,
  },
  en: {
    title: "What they appeal to",
    about:
      "This shows whether your filter hides one outlook more than others. The values are the model's guesses.",
    tooFew: (count) => `Too few opinions to show a pattern: ${count}, where ${MIN_OPINIONS} are needed.`,
    none: "No opinions were found.",
    skew: (value, hidden, others) =>
      `Your filter hides ${hidden}% of the opinions that appeal to “${value}”, against ${others}% of the others.`,
  },
});

const percent = (share: number) => Math.round(100 * share);

function Distribution({ outlooks }: { outlooks: Outlooks }): JSX.Element | null {
  const { total } = sumOf(outlooks);
  if (total < MIN_OPINIONS)
    return view.value?.unread ? null : <p>{total > 0 ? TEXT.tooFew(total) : TEXT.none}</p>;
  const skew = findSkew(outlooks);
  return (
    <>
      <Chart
        title={TEXT.title}
        bars={VALUES.map((value) => ({ label: VALUE_LABELS[value], ...outlooks[value] }))}
      />
      {skew && (
        <p class="notice">
          {TEXT.skew(VALUE_LABELS[skew.value], percent(skew.hidden), percent(skew.othersHidden))}
        </p>
      )}
    </>
  );
}

/** The values behind this video's opinions, shown against hidden. */
export function Opinions(): JSX.Element {
  const outlooks = useDetail("outlooks");
  return (
    <>
      {outlooks && <Distribution outlooks={outlooks} />}
      <ExtrasProgress />
      <p class="muted">{TEXT.about}</p>
    </>
  );
}
