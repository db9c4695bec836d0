import type { JSX } from "preact";
import { MIN_COVERAGE } from "../../core/profile.ts";
import {
  KIND_HINTS,
  KIND_LABELS,
  READING_LEVEL_HINTS,
  READING_LEVEL_LABELS,
  READING_LEVEL_TITLE,
  STRICTNESS_LABELS,
  TOPIC_LABELS,
} from "../../ui/labels.ts";
import { PresetPicker } from "../../ui/preset-picker.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import { Setting, SwitchSetting } from "../../ui/setting.tsx";
import { Card } from "../card.tsx";
import { Checklist } from "./checklist.tsx";
import { MutedNames } from "./muted-names.tsx";
import { LimitSetting, NumberSetting } from "./numbers.tsx";
import { Profiles } from "./profiles.tsx";
import { editProfile, genre, profile } from "./state.ts";
import { TEXT } from "./text.ts";

function Coverage(): JSX.Element {
  const { coverage } = profile.value;
  return (
    <Setting label={TEXT.coverage} hint={TEXT.coverageHint}>
      <div class="slider">
        <input
          type="range"
          min={MIN_COVERAGE}
          max={100}
          value={coverage}
          aria-label={TEXT.coverage}
          aria-valuetext={`${coverage}%`}
          onInput={({ currentTarget: { valueAsNumber } }) => editProfile(() => ({ coverage: valueAsNumber }))}
        />
        <strong aria-hidden="true">{coverage}%</strong>
      </div>
    </Setting>
  );
}

function Fields(): JSX.Element {
  return (
    <>
      <Card title={TEXT.preset}>
        <PresetPicker label={TEXT.preset} profile={profile.value} onChange={editProfile} />
        <Coverage />
      </Card>
      <Card title={TEXT.kinds}>
        <Checklist name="hiddenKinds" labels={KIND_LABELS} hints={KIND_HINTS} />
        <Setting label={TEXT.strictness} hint={TEXT.strictnessHint}>
          <Segmented
            label={TEXT.strictness}
            options={STRICTNESS_LABELS}
            value={profile.value.strictness}
            onChange={(strictness) => editProfile(() => ({ strictness }))}
          />
        </Setting>
      </Card>
      <Card title={TEXT.topics} hint={TEXT.topicsHint}>
        <Checklist name="hiddenTopics" labels={TOPIC_LABELS} />
      </Card>
      <Card title={TEXT.sources}>
        <Checklist name="hiddenSources" labels={TEXT.sourceLabels} hints={TEXT.sourceHints} />
      </Card>
      <Card title={TEXT.crowd}>
        <LimitSetting name="floodLimit" usual={3} text={TEXT.floods} />
        {profile.value.floodLimit > 0 && <NumberSetting name="floodWindowSeconds" label={TEXT.floodWindow} />}
        <LimitSetting name="offenderFrom" usual={3} text={TEXT.offenders} />
        <LimitSetting name="likedFrom" usual={30} text={TEXT.liked} />
      </Card>
      <Card title={TEXT.names} hint={TEXT.namesHint}>
        <MutedNames />
        <SwitchSetting
          {...TEXT.otherWorks}
          isOn={profile.value.hideOtherWorks}
          onChange={(hideOtherWorks) => editProfile(() => ({ hideOtherWorks }))}
        />
      </Card>
      <Card title={READING_LEVEL_TITLE}>
        <Setting label={TEXT.readingLevel} hint={READING_LEVEL_HINTS[profile.value.readingLevel]}>
          <Segmented
            label={TEXT.readingLevel}
            options={READING_LEVEL_LABELS}
            hints={READING_LEVEL_HINTS}
            value={profile.value.readingLevel}
            onChange={(readingLevel) => editProfile(() => ({ readingLevel }))}
          />
        </Setting>
      </Card>
    </>
  );
}

export function Filter(): JSX.Element {
  return (
    <>
      <Profiles />
      {/* The key keeps a half-typed number from following the viewer to another profile. */}
      <Fields key={genre.value ?? ""} />
    </>
  );
}
