import { type ComponentChildren, Fragment, type JSX } from "preact";
import type { SettingName } from "../settings/schema.ts";
import { PRESET_TITLE, Presets } from "../ui/controls/presets.tsx";
import { Setting, wordsOf } from "../ui/controls/setting.tsx";
import { localize } from "../ui/language.ts";
import { editedGenre, values } from "../ui/state.ts";
import { Card } from "./card.tsx";
import { Profiles } from "./profiles.tsx";

const TEXT = localize({
  ja: { crowd: "連投・ユーザー・ニコる", readingLevel: "日本語のレベル" },
  en: { crowd: "Floods, posters and nicoru", readingLevel: "Reading level" },
});

/** A list has no label of its own, so its card carries it. */
function ListCard({ name, children }: { name: SettingName; children?: ComponentChildren }): JSX.Element {
  const { label, hint } = wordsOf(name);
  return (
    <Card title={label} hint={hint}>
      <Setting name={name} />
      {children}
    </Card>
  );
}

export function Filter(): JSX.Element {
  return (
    <>
      <Profiles />
      {/* The key keeps a half-typed number from following the viewer to another profile. */}
      <Fragment key={editedGenre.value ?? ""}>
        <Card title={PRESET_TITLE}>
          <Presets />
          <Setting name="coverage" />
        </Card>
        <ListCard name="hiddenKinds">
          <Setting name="strictness" />
        </ListCard>
        <ListCard name="hiddenTopics" />
        <ListCard name="hiddenSources" />
        <Card title={TEXT.crowd}>
          <Setting name="floodLimit" />
          {values.value.floodLimit > 0 && <Setting name="floodWindowSeconds" />}
          <Setting name="offenderFrom" />
          <Setting name="likedFrom" />
        </Card>
        <ListCard name="mutedNames">
          <Setting name="hideOtherWorks" />
        </ListCard>
        <Card title={TEXT.readingLevel}>
          <Setting name="readingLevel" />
        </Card>
      </Fragment>
    </>
  );
}
