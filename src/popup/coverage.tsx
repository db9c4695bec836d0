import type { JSX } from "preact";
import { MIN_COVERAGE } from "../core/profile.ts";
import { localize } from "../ui/language.ts";
import { editProfile, profile } from "./state.ts";

const TEXT = localize({
  ja: { label: "表示する量", hint: "減らすと、動画の話題に近いコメントが残ります" },
  en: { label: "Coverage", hint: "Lower it to keep the comments that are most on topic" },
});

export function Coverage(): JSX.Element {
  const { coverage } = profile.value;
  return (
    <div class="coverage">
      <label for="coverage">{TEXT.label}</label>
      <span aria-hidden="true">{coverage}%</span>
      <input
        id="coverage"
        type="range"
        min={MIN_COVERAGE}
        max={100}
        value={coverage}
        aria-valuetext={`${coverage}%`}
        aria-describedby="coverage-hint"
        onInput={({ currentTarget: { valueAsNumber } }) => editProfile(() => ({ coverage: valueAsNumber }))}
      />
      <p id="coverage-hint" class="muted">
        {TEXT.hint}
      </p>
    </div>
  );
}
