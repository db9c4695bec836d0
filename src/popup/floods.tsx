import type { JSX } from "preact";
import { localize } from "../ui/language.ts";
import { Segmented } from "../ui/segmented.tsx";
import { Setting } from "../ui/setting.tsx";
import { editProfile, profile } from "./state.ts";

const USUAL_LIMITS = [0, 1, 3, 5];

const TEXT = localize({
  ja: {
    label: "連投を間引く",
    hint: (seconds: number) => `同じコメントの上限（${seconds}秒あたり）`,
    off: "オフ",
    limit: (copies: number) => `${copies}件`,
  },
  en: {
    label: "Thin floods",
    hint: (seconds) => `Copies to show per ${seconds} seconds`,
    off: "Off",
    limit: String,
  },
});

export function Floods(): JSX.Element {
  const { floodLimit, floodWindowSeconds } = profile.value;
  // The options page allows any limit.
  const limits = [...USUAL_LIMITS, floodLimit];
  return (
    <Setting label={TEXT.label} hint={TEXT.hint(floodWindowSeconds)}>
      <Segmented
        label={TEXT.label}
        options={Object.fromEntries(limits.map((limit) => [limit, limit > 0 ? TEXT.limit(limit) : TEXT.off]))}
        value={String(floodLimit)}
        onChange={(limit) => editProfile(() => ({ floodLimit: Number(limit) }))}
      />
    </Setting>
  );
}
