import type { JSX } from "preact";
import { PRODUCT_NAME } from "../ui/labels.ts";
import { localize } from "../ui/language.ts";
import { Switch } from "../ui/switch.tsx";
import { settings } from "./state.ts";

const TEXT = localize({ ja: { filter: "フィルター" }, en: { filter: "Filter" } });

export function Header(): JSX.Element {
  return (
    <header>
      <img src="/icons/48.png" alt="" width={24} height={24} />
      <h1>{PRODUCT_NAME}</h1>
      <Switch
        label={TEXT.filter}
        isOn={settings.current.value.enabled}
        onChange={(enabled) => settings.edit((old) => ({ ...old, enabled }))}
      />
    </header>
  );
}
