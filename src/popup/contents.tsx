import { signal } from "@preact/signals-core";
import { Fragment, type JSX } from "preact";
import { localize } from "../ui/language.ts";
import { settings } from "../ui/state.ts";
import { Names } from "./names.tsx";
import { Opinions } from "./opinions.tsx";
import { Sorts } from "./sorts.tsx";
import { view } from "./state.ts";
import { Topics } from "./topics.tsx";
import "./contents.css";

const PARTS = { sorts: Sorts, names: Names, topics: Topics, opinions: Opinions };
type PartName = keyof typeof PARTS;

const TITLES = localize<Record<PartName, string>>({
  ja: { sorts: "コメントのタイプ", names: "出てくる名前", topics: "話題", opinions: "意見のかたより" },
  en: { sorts: "Sorts", names: "Names", topics: "Topics", opinions: "Balance of opinions" },
});

const TEXT = localize({
  ja: {
    none: "動画のコメントが読み込まれると、ここに表示されます",
    off: "フィルターをオンにすると、ここに表示されます",
  },
  en: {
    none: "This fills in once a video's comments have loaded",
    off: "This fills in once the filter is on",
  },
});

/** One part is open at a time, and the tab does the work for that one alone. */
const open = signal<PartName | undefined>("sorts");

/** What this video's comments contain. */
export function Contents(): JSX.Element {
  if (!settings.current.value.enabled) return <p class="empty">{TEXT.off}</p>;
  if (!view.value?.counts) return <p class="empty">{TEXT.none}</p>;
  return (
    <div class="card contents">
      {(Object.keys(PARTS) as PartName[]).map((name) => {
        const Part = PARTS[name];
        const isOpen = name === open.value;
        return (
          <Fragment key={name}>
            <h2 id={name}>
              <button
                type="button"
                aria-expanded={isOpen}
                onClick={() => (open.value = isOpen ? undefined : name)}
              >
                {TITLES[name]}
              </button>
            </h2>
            {/* The key makes a part start afresh, and veiled, on the next video. */}
            {isOpen && (
              <section key={view.value?.video?.id} aria-labelledby={name}>
                <Part />
              </section>
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
