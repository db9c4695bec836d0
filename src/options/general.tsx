import type { JSX } from "preact";
import { DrawingSwitches } from "../ui/controls/drawing-switches.tsx";
import { Setting } from "../ui/controls/setting.tsx";
import { localize } from "../ui/language.ts";
import { Card } from "./card.tsx";
import { Shortcut } from "./shortcut.tsx";
import { Speed } from "./speed.tsx";

const TEXT = localize({
  ja: { switching: "オン・オフ", drawing: "動画の上の表示" },
  en: { switching: "On and off", drawing: "Over the video" },
});

export function General(): JSX.Element {
  return (
    <>
      <Card title={TEXT.switching}>
        <Setting name="enabled" />
        <Shortcut />
      </Card>
      <Card title={TEXT.drawing}>
        <DrawingSwitches />
      </Card>
      <Speed />
    </>
  );
}
