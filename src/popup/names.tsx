import type { JSX } from "preact";
import type { NameCount } from "../core/mentions.ts";
import { nameKey } from "../core/names.ts";
import { withMutedName } from "../settings/edits.ts";
import { Checkbox } from "../ui/checkbox.tsx";
import { Setting } from "../ui/controls/setting.tsx";
import { removeText } from "../ui/controls/text-list.tsx";
import { localize } from "../ui/language.ts";
import { editedGenre, editValuesOf, values } from "../ui/state.ts";
import { ExtrasProgress } from "./extras-progress.tsx";
import { isFirstWatch, view } from "./state.ts";
import { useDetail } from "./tab.ts";
import { useVeil } from "./veil.tsx";

const TEXT = localize({
  ja: {
    hint: "チェックすると、その名前を含むコメントを隠します",
    spellings: (spellings: string[]) => `表記：${spellings.join("、")}`,
    none: "名前は見つかりませんでした",
    why: "ネタバレ防止のため伏せています",
    reveal: "名前を見る",
  },
  en: {
    hint: "Tick a name to hide the comments that mention it",
    spellings: (spellings) => `Spelt ${spellings.join(", ")}`,
    none: "No names were found",
    why: "Veiled, since a name can be a spoiler",
    reveal: "Reveal names",
  },
});

function NameChip({ name, isMuted }: { name: NameCount; isMuted: boolean }): JSX.Element {
  const [spelling = ""] = name.spellings;
  const genre = editedGenre.value;
  const change = (update: (old: string[]) => string[]) =>
    editValuesOf(genre, ({ mutedNames }) => ({ mutedNames: update(mutedNames) }));
  return (
    <Checkbox
      compact
      label={spelling}
      hint={name.spellings.length > 1 ? TEXT.spellings(name.spellings) : undefined}
      count={name.count || undefined}
      isHidden={isMuted}
      onChange={(isHidden) =>
        isHidden ? change((old) => withMutedName(old, spelling, true)) : removeText("names", spelling, change)
      }
    />
  );
}

export function Names(): JSX.Element {
  const found = useDetail("names");
  const { mutedNames, hiddenKinds } = values.value;
  const veil = useVeil(isFirstWatch.value || hiddenKinds.includes("spoiler"), TEXT);

  const muted = new Map(mutedNames.map((spelling) => [nameKey(spelling), spelling]));
  const listed = veil ? [] : (found ?? []);
  // Muted names that this video lacks come last, so that they can be unmuted anywhere.
  const absent = [...muted]
    .filter(([key]) => !listed.some((name) => name.key === key))
    .map(([key, spelling]) => ({ key, spellings: [spelling], count: 0 }));

  return (
    <>
      {veil ?? <p class="muted">{found?.length === 0 && !view.value?.unread ? TEXT.none : TEXT.hint}</p>}
      <div class="chips names">
        {[...listed, ...absent].map((name) => (
          <NameChip key={name.key} name={name} isMuted={muted.has(name.key)} />
        ))}
      </div>
      <ExtrasProgress />
      <Setting name="hideOtherWorks" />
    </>
  );
}
