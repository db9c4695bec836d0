import type { JSX } from "preact";
import { localize } from "../ui/language.ts";
import { Switch } from "../ui/switch.tsx";
import { follow, isFollowing, standStill } from "./following.ts";
import { isLive } from "./link.ts";
import { query, tab } from "./state.ts";
import { isFirstWatch } from "./stored.ts";
import { revealsAll, setRevealsAll } from "./veil.ts";

const TEXT = localize({
  ja: {
    search: "本文や理由で検索",
    revealAll: "内容をすべて見る",
    veiledSearch: "伏せてあるコメントの本文は検索されません。",
    sorts: "枠内のタイプ名から、その手のコメントをまとめて隠せます。",
    firstWatch:
      "初見モード：この先のコメントと、ネタバレかもしれないものは伏せたままにし、検索からも除きます。",
    follow: "最新を追う",
    following: "変更は次のコメントから反映されます",
    still: "一覧の更新を止めています",
  },
  en: {
    search: "Search text or reason",
    revealAll: "Reveal all",
    veiledSearch: "Veiled text is not searched.",
    sorts: "Press an outlined label to hide that sort of comment.",
    firstWatch:
      "First watch: comments still to come and any that may spoil stay veiled, and out of the search.",
    follow: "Follow",
    following: "Changes apply from the next comment",
    still: "The list is paused",
  },
});

function LabelledSwitch(props: Parameters<typeof Switch>[0]): JSX.Element {
  return (
    <>
      <span class="muted" aria-hidden="true">
        {props.label}
      </span>
      <Switch {...props} />
    </>
  );
}

export function FirstWatchNote(): JSX.Element | null {
  return isFirstWatch.value ? <p class="muted">{TEXT.firstWatch}</p> : null;
}

export function Toolbar(): JSX.Element {
  const isHiddenTab = tab.value === "hidden";
  return (
    <div class="toolbar">
      <div class="line">
        <input
          type="search"
          class="field"
          aria-label={TEXT.search}
          placeholder={TEXT.search}
          value={query.value}
          onInput={({ currentTarget }) => {
            query.value = currentTarget.value;
            follow();
          }}
        />
        {isHiddenTab && (
          <LabelledSwitch label={TEXT.revealAll} isOn={revealsAll.value} onChange={setRevealsAll} />
        )}
      </div>
      {isHiddenTab && query.value !== "" && !revealsAll.value && <p class="muted">{TEXT.veiledSearch}</p>}
      {!isHiddenTab && <p class="muted">{TEXT.sorts}</p>}
      <FirstWatchNote />
      {isLive.value && (
        <div class="line">
          <p class="muted fill one-line">{isFollowing.value ? TEXT.following : TEXT.still}</p>
          <LabelledSwitch
            label={TEXT.follow}
            isOn={isFollowing.value}
            onChange={(isOn) => (isOn ? follow() : standStill())}
          />
        </div>
      )}
    </div>
  );
}
