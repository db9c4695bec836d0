import { signal } from "@preact/signals-core";
import type { JSX } from "preact";
import { localize } from "../ui/language.ts";
import { Tabs } from "../ui/tabs.tsx";
import { Basics } from "./basics.tsx";
import { Contents } from "./contents.tsx";
import { More } from "./more.tsx";

const TITLES = localize({
  ja: { basics: "基本", contents: "コメントの内訳", more: "その他" },
  en: { basics: "Basics", contents: "In these comments", more: "More" },
});

const SECTIONS = { basics: Basics, contents: Contents, more: More };
const current = signal<keyof typeof SECTIONS>("basics");

export function Sections(): JSX.Element {
  const Section = SECTIONS[current.value];
  return (
    <Tabs tabs={TITLES} current={current.value} onChange={(name) => (current.value = name)}>
      <Section />
    </Tabs>
  );
}
