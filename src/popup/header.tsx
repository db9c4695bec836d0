import type { JSX } from "preact";
import browser from "webextension-polyfill";
import { Setting } from "../ui/controls/setting.tsx";
import { PRODUCT_NAME } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { view } from "./state.ts";
import { openList } from "./tab.ts";

const TEXT = localize({
  ja: { list: "コメント一覧", options: "詳細設定" },
  en: { list: "Comment list", options: "Options" },
});

export function Header(): JSX.Element {
  return (
    <header>
      <img src="/icons/48.png" alt="" width={24} height={24} />
      <h1>{PRODUCT_NAME}</h1>
      {view.value?.counts && (
        <button type="button" class="link" onClick={openList}>
          {TEXT.list}
        </button>
      )}
      <button type="button" class="link" onClick={() => browser.runtime.openOptionsPage()}>
        {TEXT.options}
      </button>
      <Setting name="enabled" bare />
    </header>
  );
}
