import { signal } from "@preact/signals-core";
import type { JSX } from "preact";
import browser from "webextension-polyfill";
import { Labelled } from "../ui/labelled.tsx";
import { localize } from "../ui/language.ts";

const TEXT = localize({
  ja: {
    label: "ショートカットキー",
    hint: "フィルターのオン・オフを切り替えます",
    unbound: "未設定",
    change: "変更する",
  },
  en: {
    label: "Keyboard shortcut",
    hint: "Switches the filter on and off",
    unbound: "Not set",
    change: "Change",
  },
});

/** The browser leaves it unbound if another extension has the suggested keys. */
const keys = signal<string | undefined>(undefined);

async function readKeys(): Promise<void> {
  keys.value = (await browser.commands.getAll()).find(({ name }) => name === "toggle-filter")?.shortcut;
}
void readKeys();
addEventListener("focus", readKeys);

function openBrowserSettings(): void {
  if (import.meta.env.MODE === "firefox") void browser.commands.openShortcutSettings();
  else void browser.tabs.create({ url: "chrome://extensions/shortcuts" });
}

export function Shortcut(): JSX.Element {
  return (
    <Labelled label={TEXT.label} hint={TEXT.hint}>
      <div class="row">
        {keys.value ? <kbd>{keys.value}</kbd> : <span class="muted">{TEXT.unbound}</span>}
        <button type="button" class="button" onClick={openBrowserSettings}>
          {TEXT.change}
        </button>
      </div>
    </Labelled>
  );
}
