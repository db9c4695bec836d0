// The list of a tab's hidden and shown comments, in a frame over the page.
import type { JSX } from "preact";
import { LIST_TITLE } from "../ui/labels.ts";
import { formatNumber, localize } from "../ui/language.ts";
import { mount } from "../ui/mount.tsx";
import { Switch } from "../ui/switch.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { SaveProblem, UndoBar } from "../ui/undo-bar.tsx";
import { CommentRow } from "./comment-row.tsx";
import { closePanel, connectToTab, rows } from "./link.ts";
import { hiddenRows, listed, query, revealsAll, setRevealsAll, shownRows, tab } from "./state.ts";
import { VirtualList } from "./virtual-list.tsx";
import "./panel.css";

const TEXT = localize({
  ja: {
    close: "閉じる",
    hidden: "非表示",
    shown: "表示中",
    search: "本文や理由で検索",
    revealAll: "内容をすべて見る",
    veiledSearch: "伏せてあるコメントの本文は検索されません。",
    waiting: "コメントを待っています…",
    noMatch: "該当するコメントはありません",
    none: { hidden: "隠したコメントはありません", shown: "表示中のコメントはありません" },
  },
  en: {
    close: "Close",
    hidden: "Hidden",
    shown: "Shown",
    search: "Search text or reason",
    revealAll: "Reveal all",
    veiledSearch: "Veiled text is not searched.",
    waiting: "Waiting for comments…",
    noMatch: "No comment matches",
    none: { hidden: "Nothing is hidden", shown: "Nothing is shown" },
  },
});

function Toolbar(): JSX.Element {
  const isHiddenTab = tab.value === "hidden";
  return (
    <div class="line toolbar">
      <input
        type="search"
        class="field"
        aria-label={TEXT.search}
        placeholder={TEXT.search}
        value={query.value}
        onInput={({ currentTarget }) => (query.value = currentTarget.value)}
      />
      {isHiddenTab && (
        <>
          <span class="muted" aria-hidden="true">
            {TEXT.revealAll}
          </span>
          <Switch label={TEXT.revealAll} isOn={revealsAll.value} onChange={setRevealsAll} />
        </>
      )}
      {isHiddenTab && query.value !== "" && !revealsAll.value && <p class="muted">{TEXT.veiledSearch}</p>}
    </div>
  );
}

function Comments(): JSX.Element {
  if (!rows.value) return <p class="empty">{TEXT.waiting}</p>;
  if (listed.value.length === 0)
    return <p class="empty">{query.value ? TEXT.noMatch : TEXT.none[tab.value]}</p>;
  // The key scrolls a different selection back to its top.
  return (
    <VirtualList key={`${tab.value} ${query.value}`} items={listed.value}>
      {(row) => <CommentRow row={row} />}
    </VirtualList>
  );
}

function Panel(): JSX.Element {
  const tabs = {
    hidden: `${TEXT.hidden} ${formatNumber(hiddenRows.value.length)}`,
    shown: `${TEXT.shown} ${formatNumber(shownRows.value.length)}`,
  };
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
        <Tabs tabs={tabs} current={tab.value} onChange={(name) => (tab.value = name)}>
          <Toolbar />
          <Comments />
        </Tabs>
        <SaveProblem />
        <UndoBar takesFocus />
      </main>
    </>
  );
}

void connectToTab().then(() => {
  mount(LIST_TITLE, <Panel />);
  addEventListener("keydown", ({ key, isComposing, target }) => {
    // In a field, Escape belongs to the IME or clears the search.
    const isTyping =
      isComposing ||
      (target instanceof HTMLInputElement && target.matches(":not(.switch, :placeholder-shown)"));
    if (key === "Escape" && !isTyping) closePanel();
  });
});
