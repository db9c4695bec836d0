import type { JSX } from "preact";
import { KINDS } from "../core/categories.ts";
import { withMember } from "../settings/edits.ts";
import { KIND_HINTS, KIND_LABELS, STRICTNESS_LABELS } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { Segmented } from "../ui/segmented.tsx";
import { Chip } from "./chip.tsx";
import { editProfile, profile, view } from "./state.ts";

const TEXT = localize({
  ja: { title: "表示する種類", strictness: "判定のきびしさ" },
  en: { title: "Kinds to show", strictness: "Strictness" },
});

export function Kinds(): JSX.Element {
  const counts = view.value?.counts;
  return (
    <section aria-labelledby="kinds">
      <div class="heading">
        <h2 id="kinds">{TEXT.title}</h2>
        <Segmented
          label={TEXT.strictness}
          options={STRICTNESS_LABELS}
          value={profile.value.strictness}
          onChange={(strictness) => editProfile(() => ({ strictness }))}
        />
      </div>
      <div class="chips">
        {KINDS.map((kind) => (
          <Chip
            key={kind}
            label={KIND_LABELS[kind]}
            hint={KIND_HINTS[kind]}
            count={counts && (counts.kinds[kind] ?? 0)}
            isShown={!profile.value.hiddenKinds.includes(kind)}
            onChange={(isShown) =>
              editProfile(({ hiddenKinds }) => ({ hiddenKinds: withMember(hiddenKinds, kind, !isShown) }))
            }
          />
        ))}
      </div>
    </section>
  );
}
