import type { JSX } from "preact";
import { TOPIC_GROUPS } from "../core/categories.ts";
import { TOPIC_LABELS } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { Chart } from "./chart.tsx";
import { NoComments } from "./no-comments.tsx";
import { view } from "./state.ts";
import { useDetail } from "./tab.ts";

const TEXT = localize({
  ja: {
    title: "話題別の表示割合",
    lastKept: "ぎりぎり残るコメント",
    firstDropped: "ぎりぎり隠れるコメント",
    none: "なし",
  },
  en: { title: "Share kept, by topic", lastKept: "Just kept", firstDropped: "Just dropped", none: "None" },
});

function Examples({ title, texts }: { title: string; texts: string[] }): JSX.Element {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {texts.length === 0 && <p class="muted">{TEXT.none}</p>}
      <ul lang="ja">
        {texts.map((text) => (
          <li key={text} title={text}>
            {text}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What the slider keeps. */
export function Breakdown(): JSX.Element {
  const cutOff = useDetail("cutOff");
  const counts = view.value?.counts;
  if (!counts) return <NoComments />;
  const bars = TOPIC_GROUPS.map((topic) => ({
    label: TOPIC_LABELS[topic],
    shown: counts.shownTopics[topic] ?? 0,
    total: counts.topics[topic] ?? 0,
  }));
  return (
    <>
      <div class="card">
        <Chart title={TEXT.title} bars={bars} asShares />
      </div>
      {cutOff && (
        <div class="card examples">
          <Examples title={TEXT.lastKept} texts={cutOff.lastKept} />
          <Examples title={TEXT.firstDropped} texts={cutOff.firstDropped} />
        </div>
      )}
    </>
  );
}
