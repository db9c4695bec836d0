import type { JSX } from "preact";
import { READING_LEVEL_HINTS, READING_LEVEL_LABELS, READING_LEVEL_TITLE } from "../ui/labels.ts";
import { Segmented } from "../ui/segmented.tsx";
import { editProfile, profile } from "./state.ts";

export function ReadingLevel(): JSX.Element {
  const { readingLevel } = profile.value;
  return (
    <div>
      <div class="heading">
        <p>{READING_LEVEL_TITLE}</p>
        <Segmented
          label={READING_LEVEL_TITLE}
          options={READING_LEVEL_LABELS}
          hints={READING_LEVEL_HINTS}
          value={readingLevel}
          onChange={(level) => editProfile(() => ({ readingLevel: level }))}
        />
      </div>
      <p class="muted">{READING_LEVEL_HINTS[readingLevel]}</p>
    </div>
  );
}
