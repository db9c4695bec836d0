import { signal } from "@preact/signals-core";
import type { JSX } from "preact";
import { localize } from "../ui/language.ts";
import { Tabs } from "../ui/tabs.tsx";
import { Basics } from "./basics.tsx";
import { Breakdown } from "./breakdown.tsx";
import { More } from "./more.tsx";
import { Names } from "./names.tsx";
import { Opinions } from "./opinions.tsx";

const TITLES = localize({
  ja: { basics: "基本", breakdown: "内訳", names: "名前", opinions: "意見", more: "その他" },
  en: { basics: "Basics", breakdown: "Chart", names: "Names", opinions: "Values", more: "More" },
});

const SECTIONS = { basics: Basics, breakdown: Breakdown, names: Names, opinions: Opinions, more: More };
const current = signal<keyof typeof SECTIONS>("basics");

export function Sections(): JSX.Element {
  const Section = SECTIONS[current.value];
  return (
    <Tabs tabs={TITLES} current={current.value} onChange={(name) => (current.value = name)}>
      <Section />
    </Tabs>
  );
}
