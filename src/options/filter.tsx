import { Fragment, type JSX } from "preact";
import { PRESET_TITLE, Presets } from "../ui/controls/presets.tsx";
import { Setting } from "../ui/controls/setting.tsx";
import { localize } from "../ui/language.ts";
import { editedGenre, values } from "../ui/state.ts";
import { Card, ListCard } from "./card.tsx";
import { Profiles } from "./profiles.tsx";

const TEXT = localize({
  ja: { crowd: "連投・弾幕・ユーザー・ニコる", readingLevel: "日本語のレベル" },
  en: { crowd: "Floods, choruses, posters and nicoru", readingLevel: "Reading level" },
});

export function Filter(): JSX.Element {
  const { repeatLimit, floodLimit } = values.value;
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
          <Setting name="repeatLimit" />
          <Setting name="floodLimit" />
          {(repeatLimit > 0 || floodLimit > 0) && <Setting name="floodWindowSeconds" />}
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
