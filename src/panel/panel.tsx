// The list of a tab's hidden and shown comments, in a frame over the page.
import { computed } from "@preact/signals-core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LIST_TITLE } from "../ui/labels.ts";
import { formatNumber, localize } from "../ui/language.ts";
import { mount } from "../ui/mount.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { SaveProblem, UndoBar } from "../ui/undo-bar.tsx";
import { CommentRow } from "./comment-row.tsx";
import { follow, isFollowing, standStill } from "./following.ts";
import { closePanel, connectToTab, rows } from "./link.ts";
import { SortPreview } from "./sort-preview.tsx";
import { listed, previewedSort, query, tab } from "./state.ts";
import { settings } from "./stored.ts";
import { Toolbar } from "./toolbar.tsx";
import { VirtualList } from "./virtual-list.tsx";
import "./panel.css";

const TEXT = localize({
  ja: {
    close: "閉じる",
    hidden: "非表示",
    shown: "表示中",
    waiting: "コメントはまだ読み込まれていません",
    noMatch: "該当するコメントはありません",
    none: { hidden: "隠したコメントはありません", shown: "表示中のコメントはありません" },
  },
  en: {
    close: "Close",
    hidden: "Hidden",
    shown: "Shown",
    waiting: "No comments have loaded yet",
    noMatch: "No comment matches",
    none: { hidden: "Nothing is hidden", shown: "Nothing is shown" },
  },
});

const tabLabels = computed(() => {
  const all = rows.value ?? [];
  const hidden = all.filter((row) => row.hidden).length;
  return {
    hidden: `${TEXT.hidden} ${formatNumber(hidden)}`,
    shown: `${TEXT.shown} ${formatNumber(all.length - hidden)}`,
  };
});

function Comments(): JSX.Element {
  if (!rows.value) return <p class="empty">{TEXT.waiting}</p>;
  if (listed.value.length === 0)
    return <p class="empty">{query.value ? TEXT.noMatch : TEXT.none[tab.value]}</p>;
  // The key scrolls a different selection back to its top, or on a broadcast to its end.
  return (
    <VirtualList
      key={`${tab.value} ${query.value}`}
      items={listed.value}
      keepsToEnd={isFollowing.value}
      onUse={standStill}
    >
      {(row) => <CommentRow row={row} />}
    </VirtualList>
  );
}

/** It waits unseen behind a preview, so that the viewer comes back to the same place. */
function Lists({ isCovered }: { isCovered: boolean }): JSX.Element {
  const view = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<HTMLElement | undefined>(undefined);
  useLayoutEffect(() => {
    if (isCovered || !lastFocused.current) return;
    // Hiding a sort takes away the row that it was reached from.
    const currentTab = view.current?.querySelector<HTMLElement>('[aria-selected="true"]');
    (lastFocused.current.isConnected ? lastFocused.current : currentTab)?.focus({ preventScroll: true });
  }, [isCovered]);
  const openTab = (name: typeof tab.value) => {
    tab.value = name;
    follow();
  };
  return (
    <div
      ref={view}
      class="view"
      inert={isCovered}
      onFocusIn={({ target }) => (lastFocused.current = target as HTMLElement)}
    >
      <Tabs tabs={tabLabels.value} current={tab.value} onChange={openTab}>
        <Toolbar />
        <Comments />
      </Tabs>
    </div>
  );
}

function Panel(): JSX.Element {
  const sort = previewedSort.value;
  return (
    <>
      <header>
        <img src="/icons/48.png" alt="" width={20} height={20} />
        <h1>{LIST_TITLE}</h1>
        <button type="button" class="more" onClick={closePanel}>
          {TEXT.close}
        </button>
      </header>
      <main>
        <div class="views">
          <Lists isCovered={sort !== undefined} />
          {sort && <SortPreview key={sort} sort={sort} />}
        </div>
        <SaveProblem />
        <UndoBar takesFocus />
      </main>
    </>
  );
}

function onKeyDown({ key, isComposing, target }: KeyboardEvent): void {
  // In a field, Escape belongs to the IME or clears the search.
  const isTyping =
    isComposing ||
    (target instanceof HTMLInputElement && target.matches(":not(.switch, :placeholder-shown)"));
  if (key !== "Escape" || isTyping) return;
  if (previewedSort.value) previewedSort.value = undefined;
  else closePanel();
}

// Until the settings are known, nobody can tell what a first watch would veil.
void Promise.all([connectToTab(), settings.loaded]).then(() => {
  mount(LIST_TITLE, <Panel />);
  addEventListener("keydown", onKeyDown);
});
