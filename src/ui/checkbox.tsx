import type { JSX } from "preact";
import type { Words } from "../settings/declaration.ts";
import { formatNumber, localize } from "./language.ts";

const HIDDEN = localize({ ja: "非表示", en: "Hidden" });

interface Props extends Words {
  /** Draws a chip, whose hint is a tooltip. */
  compact?: boolean;
  /** How many of this video's comments it covers. */
  count?: number;
  isHidden: boolean;
  onChange(isHidden: boolean): void;
}

/** One category of comments. As in an NG list, a tick hides them. */
export function Checkbox({ label, hint, caveat, compact, count, isHidden, onChange }: Props): JSX.Element {
  const tooltip = compact ? hint : undefined;
  return (
    <label class={compact ? "hides chip" : "hides"} title={tooltip}>
      <input
        type="checkbox"
        checked={isHidden}
        aria-description={tooltip}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        <span class="name">{label}</span> {caveat && <span class="pill">{caveat}</span>}{" "}
        {isHidden && !compact && <span class="badge negative">{HIDDEN}</span>}
      </span>{" "}
      {hint && !compact && <span class="muted">{hint}</span>}
      {count !== undefined && <span class="count">{formatNumber(count)}</span>}
    </label>
  );
}
