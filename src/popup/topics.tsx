import type { JSX } from "preact";
import { TOPIC_GROUPS } from "../core/categories.ts";
import { withMember } from "../settings/edits.ts";
import { TOPIC_LABELS } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { Chip } from "./chip.tsx";
import { editProfile, profile, view } from "./state.ts";

const TEXT = localize({
  ja: {
    title: "表示する話題",
    sparesGenre: "動画と同じジャンルの話題は、外しても表示されます",
    sparesThis: (topic: string) => `「${topic}」はこの動画のジャンルの話題なので、表示されます`,
  },
  en: {
    title: "Topics to show",
    sparesGenre: "A hidden topic still shows on videos of that genre",
    sparesThis: (topic) => `“${topic}” still shows here, as it is this video's genre`,
  },
});

export function Topics(): JSX.Element {
  const { counts, video } = view.value ?? {};
  const { hiddenTopics } = profile.value;
  const spared = video?.topic && hiddenTopics.includes(video.topic) ? video.topic : undefined;
  return (
    <section aria-labelledby="topics">
      <h2 id="topics">{TEXT.title}</h2>
      <div class="chips">
        {TOPIC_GROUPS.map((topic) => (
          <Chip
            key={topic}
            label={TOPIC_LABELS[topic]}
            count={counts && (counts.topics[topic] ?? 0)}
            isShown={!hiddenTopics.includes(topic)}
            onChange={(isShown) =>
              editProfile(({ hiddenTopics }) => ({ hiddenTopics: withMember(hiddenTopics, topic, !isShown) }))
            }
          />
        ))}
      </div>
      <p class="muted">{spared ? TEXT.sparesThis(TOPIC_LABELS[spared]) : TEXT.sparesGenre}</p>
    </section>
  );
}
