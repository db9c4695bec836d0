import type { JSX } from "preact";
import { TOPIC_GROUPS, type TopicGroup } from "../core/categories.ts";
import { withMember } from "../settings/edits.ts";
import { Checkbox } from "../ui/checkbox.tsx";
import { wordsOf } from "../ui/controls/setting.tsx";
import { TOPIC_LABELS } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { editValues, values } from "../ui/state.ts";
import { Chart } from "./chart.tsx";
import { isFirstWatch, view } from "./state.ts";
import { useDetail } from "./tab.ts";
import { useVeil } from "./veil.tsx";

const TEXT = localize({
  ja: {
    spared: (topic: string) => `「${topic}」はこの動画のジャンルの話題なので、表示されます`,
    lastKept: "ぎりぎり残るコメント",
    firstDropped: "ぎりぎり隠れるコメント",
    none: "なし",
    why: "ネタバレ防止のため、コメントの例は伏せています",
    reveal: "例を見る",
  },
  en: {
    spared: (topic) => `“${topic}” still shows here, as it is this video's genre`,
    lastKept: "Just kept",
    firstDropped: "Just dropped",
    none: "None",
    why: "Veiled, since examples can spoil",
    reveal: "Reveal examples",
  },
});

function Examples({ title, texts }: { title: string; texts: string[] }): JSX.Element {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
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

function TopicCheckbox({ topic }: { topic: TopicGroup }): JSX.Element {
  return (
    <Checkbox
      compact
      label={TOPIC_LABELS[topic]}
      isHidden={values.value.hiddenTopics.includes(topic)}
      onChange={(isHidden) =>
        editValues(({ hiddenTopics }) => ({ hiddenTopics: withMember(hiddenTopics, topic, isHidden) }))
      }
    />
  );
}

/** How much of each topic stays, and the comments on either side of the slider's cut-off. */
export function Topics(): JSX.Element {
  const cutOff = useDetail("cutOff");
  const veil = useVeil(isFirstWatch.value, TEXT);
  const { counts, video } = view.value ?? {};
  const spared = values.value.hiddenTopics.find((topic) => topic === video?.topic);
  const bars = TOPIC_GROUPS.map((topic) => ({
    label: TOPIC_LABELS[topic],
    control: <TopicCheckbox topic={topic} />,
    shown: counts?.shownTopics[topic] ?? 0,
    total: counts?.topics[topic] ?? 0,
  }));
  return (
    <>
      <Chart title={wordsOf("hiddenTopics").label} bars={bars} asShares />
      {spared && <p class="muted">{TEXT.spared(TOPIC_LABELS[spared])}</p>}
      {veil}
      {cutOff && !veil && (
        <div class="examples">
          <Examples title={TEXT.lastKept} texts={cutOff.lastKept} />
          <Examples title={TEXT.firstDropped} texts={cutOff.firstDropped} />
        </div>
      )}
    </>
  );
}
