import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NameCount } from "../core/mentions.ts";
import { nameKey } from "../core/names.ts";
import { withMutedName } from "../settings/edits.ts";
import { Checkbox } from "../ui/checkbox.tsx";
import { Setting } from "../ui/controls/setting.tsx";
import { localize } from "../ui/language.ts";
import { editValues, values } from "../ui/state.ts";
import { ExtrasProgress } from "./extras-progress.tsx";
import { view } from "./state.ts";
import { useDetail } from "./tab.ts";

const TEXT = localize({
  ja: {
    title: "コメントに出てくる名前",
    hint: "チェックを外すと、その名前を含むコメントを隠します",
    spellings: (spellings: string[]) => `表記：${spellings.join("、")}`,
    none: "名前は見つかりませんでした",
    veiled: "ネタバレ防止のため伏せています",
    reveal: "名前を見る",
  },
  en: {
    title: "Names in the comments",
    hint: "Untick a name to hide the comments that mention it",
    spellings: (spellings) => `Spelt ${spellings.join(", ")}`,
    none: "No names were found",
    veiled: "Veiled, since a name can be a spoiler",
    reveal: "Reveal names",
  },
});

function NameChip({ name, isMuted }: { name: NameCount; isMuted: boolean }): JSX.Element {
  const [spelling = ""] = name.spellings;
  const change = (isShown: boolean) =>
    editValues(({ mutedNames }) => ({ mutedNames: withMutedName(mutedNames, spelling, !isShown) }));
  return (
    <Checkbox
      compact
      label={spelling}
      hint={name.spellings.length > 1 ? TEXT.spellings(name.spellings) : undefined}
      count={name.count || undefined}
      isShown={!isMuted}
      onChange={change}
    />
  );
}

export function Names(): JSX.Element {
  const found = useDetail("names");
  const { video, unread } = view.value ?? {};
  const { mutedNames, hiddenKinds } = values.value;
  const [revealedOn, setRevealedOn] = useState<{ videoId?: string }>();
  const isRevealed = revealedOn !== undefined && revealedOn.videoId === video?.id;
  const isVeiled = hiddenKinds.includes("spoiler") && !isRevealed;

  const muted = new Map(mutedNames.map((spelling) => [nameKey(spelling), spelling]));
  const listed = isVeiled ? [] : (found ?? []);
  // Muted names that this video lacks come last, so that they can be unmuted anywhere.
  const absent = [...muted]
    .filter(([key]) => !listed.some((name) => name.key === key))
    .map(([key, spelling]) => ({ key, spellings: [spelling], count: 0 }));

  return (
    <div class="card divided">
      <section aria-labelledby="names">
        <h2 id="names">{TEXT.title}</h2>
        {isVeiled && found && (
          <div class="notice">
            <p>{TEXT.veiled}</p>
            <button type="button" class="button" onClick={() => setRevealedOn({ videoId: video?.id })}>
              {TEXT.reveal}
            </button>
          </div>
        )}
        <div class="chips names">
          {[...listed, ...absent].map((name) => (
            <NameChip key={name.key} name={name} isMuted={muted.has(name.key)} />
          ))}
        </div>
        <ExtrasProgress />
        <p class="muted">{!isVeiled && found?.length === 0 && !unread ? TEXT.none : TEXT.hint}</p>
      </section>
      <div>
        <Setting name="hideOtherWorks" />
      </div>
    </div>
  );
}
