import type { JSX } from "preact";
import { localize } from "../ui/language.ts";
import { ListCard } from "./card.tsx";
import { SeriesList } from "./series-list.tsx";

const TEXT = localize({
  ja: {
    intro: "ここでの設定は、ジャンル別の設定に関係なく使われます。",
    rough: "「精度低め」のタイプは、見逃しや間違いが多めです。",
  },
  en: {
    intro: "These hold whichever genre's settings are in use.",
    rough: "Where a sort is marked Rough, the model misses many or is often wrong.",
  },
});

export function SortsAndWords(): JSX.Element {
  return (
    <>
      <p class="muted">{TEXT.intro}</p>
      <ListCard name="hiddenSorts">
        <p class="muted">{TEXT.rough}</p>
      </ListCard>
      <ListCard name="harmlessWords" />
      <SeriesList />
    </>
  );
}
