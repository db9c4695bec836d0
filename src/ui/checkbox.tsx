import type { JSX } from "preact";
import type { Words } from "../settings/declaration.ts";
import { formatNumber } from "./language.ts";

interface Props extends Words {
  /** Draws a chip, whose hint is a tooltip. */
  compact?: boolean;
  /** How many of this video's comments it covers. */
  count?: number;
  isShown: boolean;
  onChange(isShown: boolean): void;
}

/** One category of comments, ticked while they are shown. */
export function Checkbox({ label, hint, compact, count, isShown, onChange }: Props): JSX.Element {
  const tooltip = compact ? hint : undefined;
  return (
    <label class={compact ? "chip" : undefined} title={tooltip}>
      <input
        type="checkbox"
        checked={isShown}
        aria-description={tooltip}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class="name">{label}</span> {hint && !compact && <span class="muted">{hint}</span>}
      {count !== undefined && <span class="count">{formatNumber(count)}</span>}
    </label>
  );
}
