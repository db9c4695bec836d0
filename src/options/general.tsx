import type { JSX } from "preact";
import { DrawingSwitches } from "../ui/drawing-switches.tsx";
import { localize } from "../ui/language.ts";
import { SwitchSetting } from "../ui/setting.tsx";
import { Card } from "./card.tsx";
import { Shortcut } from "./shortcut.tsx";
import { Speed } from "./speed.tsx";
import { editSettings, settings } from "./state.ts";

const TEXT = localize({
  ja: { switching: "オン・オフ", enabled: "フィルターを使う", drawing: "動画の上の表示" },
  en: { switching: "On and off", enabled: "Filter comments", drawing: "Over the video" },
});

export function General(): JSX.Element {
  return (
    <>
      <Card title={TEXT.switching}>
        <SwitchSetting
          label={TEXT.enabled}
          isOn={settings.current.value.enabled}
          onChange={(enabled) => editSettings((old) => ({ ...old, enabled }))}
        />
        <Shortcut />
      </Card>
      <Card title={TEXT.drawing}>
        <DrawingSwitches settings={settings.current.value} edit={editSettings} />
      </Card>
      <Speed />
    </>
  );
}
