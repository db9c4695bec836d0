import { signal } from "@preact/signals-core";
import type { JSX } from "preact";
import { DrawingSwitches } from "../ui/drawing-switches.tsx";
import { localize } from "../ui/language.ts";
import { Tabs } from "../ui/tabs.tsx";
import { Breakdown } from "./breakdown.tsx";
import { Floods } from "./floods.tsx";
import { GenreSwitch } from "./genre.tsx";
import { Kinds } from "./kinds.tsx";
import { Names } from "./names.tsx";
import { Opinions } from "./opinions.tsx";
import { Presets } from "./presets.tsx";
import { ReadingLevel } from "./reading-level.tsx";
import { SiteList } from "./site-list.tsx";
import { settings } from "./state.ts";
import { Topics } from "./topics.tsx";

const TITLES = localize({
  ja: { basics: "基本", breakdown: "内訳", names: "名前", opinions: "意見", more: "その他" },
  en: { basics: "Basics", breakdown: "Chart", names: "Names", opinions: "Values", more: "More" },
});

function Basics(): JSX.Element {
  return (
    <div class="card divided">
      <div>
        <Presets />
        <GenreSwitch />
      </div>
      <Kinds />
      <Topics />
    </div>
  );
}

function More(): JSX.Element {
  return (
    <div class="card divided">
      <div>
        <Floods />
        <DrawingSwitches settings={settings.current.value} edit={settings.edit} />
      </div>
      <ReadingLevel />
      <SiteList />
    </div>
  );
}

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
