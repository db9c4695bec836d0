import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NameCount } from "../core/mentions.ts";
import { nameKey } from "../core/names.ts";
import { withMutedName } from "../settings/edits.ts";
import { localize } from "../ui/language.ts";
import { SwitchSetting } from "../ui/setting.tsx";
import { Chip } from "./chip.tsx";
import { ReadingProgress } from "./reading-progress.tsx";
import { editProfile, profile, view } from "./state.ts";
import { useDetail } from "./tab.ts";

const TEXT = localize({
  ja: {
    title: "コメントに出てくる名前",
    hint: "チェックを外すと、その名前を含むコメントを隠します",
    spellings: (spellings: string[]) => `表記：${spellings.join("、")}`,
    none: "名前は見つかりませんでした",
    veiled: "ネタバレ防止のため伏せています",
    reveal: "名前を見る",
    otherWorks: "ほかの作品の話を隠す",
    otherWorksHint: "タイトルやタグにない作品名で判定（精度は低め）",
  },
  en: {
    title: "Names in the comments",
    hint: "Untick a name to hide the comments that mention it",
    spellings: (spellings) => `Spelt ${spellings.join(", ")}`,
    none: "No names were found",
    veiled: "Veiled, since a name can be a spoiler",
    reveal: "Reveal names",
    otherWorks: "Hide other works",
    otherWorksHint: "Those not in this video's title or tags. A rough guess",
  },
});

function NameChip({ name, isMuted }: { name: NameCount; isMuted: boolean }): JSX.Element {
  const [spelling = ""] = name.spellings;
  const change = (isShown: boolean) =>
    editProfile(({ mutedNames }) => ({ mutedNames: withMutedName(mutedNames, spelling, !isShown) }));
  return (
    <Chip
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
  const { mutedNames, hiddenKinds, hideOtherWorks } = profile.value;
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
        <ReadingProgress />
        <p class="muted">{!isVeiled && found?.length === 0 && !unread ? TEXT.none : TEXT.hint}</p>
      </section>
      <div>
        <SwitchSetting
          label={TEXT.otherWorks}
          hint={TEXT.otherWorksHint}
          isOn={hideOtherWorks}
          onChange={(isOn) => editProfile(() => ({ hideOtherWorks: isOn }))}
        />
      </div>
    </div>
  );
}
