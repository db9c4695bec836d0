import type { JSX } from "preact";
import type { Settings } from "../settings/schema.ts";
import { localize } from "./language.ts";
import { SwitchSetting } from "./setting.tsx";

const SWITCHES = localize({
  ja: {
    floodMarks: { label: "間引いた連投に「×件数」を付ける" },
    peek: { label: "のぞき見モード", hint: "隠したコメントを、理由ごとの色で薄く流します" },
    seekStrip: { label: "話題の盛り上がりをシークバーの上に表示" },
  },
  en: {
    floodMarks: { label: "Mark thinned floods with ×N" },
    peek: { label: "Peek", hint: "Hidden comments stay, dimmed and coloured" },
    seekStrip: { label: "Show on-topic scenes over the seek bar" },
  },
});

interface Props {
  settings: Settings;
  edit(change: (settings: Settings) => Settings): unknown;
}

/** What is drawn over the video. */
export function DrawingSwitches({ settings, edit }: Props): JSX.Element {
  return (
    <>
      {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => (
        <SwitchSetting
          key={name}
          {...SWITCHES[name]}
          isOn={settings[name]}
          onChange={(isOn) => edit((old) => ({ ...old, [name]: isOn }))}
        />
      ))}
    </>
  );
}
