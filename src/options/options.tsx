import { signal } from "@preact/signals-core";
import type { JSX } from "preact";
import { PRODUCT_NAME } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { mount } from "../ui/mount.tsx";
import { rules, settings } from "../ui/state.ts";
import { SaveProblem, UndoBar } from "../ui/undo-bar.tsx";
import { Diagnostics } from "./diagnostics.tsx";
import { Filter } from "./filter.tsx";
import { General } from "./general.tsx";
import { OffNotice } from "./off-notice.tsx";
import { Rules } from "./rules/rules.tsx";
import { SortsAndWords } from "./sorts-and-words.tsx";
import { Transfer } from "./transfer/transfer.tsx";
import { Try } from "./try.tsx";
import "../ui/page.css";
import "./options.css";

const SECTIONS = {
  rules: Rules,
  filter: Filter,
  sorts: SortsAndWords,
  try: Try,
  general: General,
  transfer: Transfer,
  diagnostics: Diagnostics,
};
type SectionName = keyof typeof SECTIONS;
const NAMES = Object.keys(SECTIONS) as SectionName[];

const TITLE = localize({ ja: "コメふるいの設定", en: "Komefurui options" });
const TITLES = localize<Record<SectionName, string>>({
  ja: {
    rules: "ルール",
    filter: "フィルター",
    sorts: "タイプと言葉",
    try: "判定を試す",
    general: "表示と動作",
    transfer: "取り込み・バックアップ",
    diagnostics: "診断情報",
  },
  en: {
    rules: "Rules",
    filter: "Filter",
    sorts: "Sorts and words",
    try: "Try it",
    general: "Display and speed",
    transfer: "Import and backup",
    diagnostics: "Diagnostics",
  },
});

const sectionInAddress = () => NAMES.find((name) => location.hash === `#${name}`) ?? "rules";
const current = signal(sectionInAddress());
addEventListener("hashchange", () => {
  current.value = sectionInAddress();
  scrollTo(0, 0);
  // Screen readers announce the heading that takes the focus, once it has its new text.
  requestAnimationFrame(() => document.querySelector("h2")?.focus());
});

function Options(): JSX.Element {
  const Section = SECTIONS[current.value];
  return (
    <>
      <header>
        <h1>
          <img src="/icons/48.png" alt="" width={28} height={28} />
          {PRODUCT_NAME}
        </h1>
        <nav aria-label={TITLE}>
          {NAMES.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === current.value ? "page" : undefined}>
              {TITLES[name]}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <h2 tabIndex={-1}>{TITLES[current.value]}</h2>
        {!settings.current.value.enabled && current.value !== "general" && <OffNotice />}
        <Section />
        <div class="floating">
          <SaveProblem />
          <UndoBar />
        </div>
      </main>
    </>
  );
}

await Promise.all([settings.loaded, rules.loaded]);
mount(TITLE, <Options />);
