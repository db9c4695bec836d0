import type { JSX } from "preact";
import { formatNumber } from "../ui/language.ts";

interface Props {
  label: string;
  hint?: string;
  /** How many of this video's comments it covers. Undefined where there is no video. */
  count: number | undefined;
  isShown: boolean;
  onChange(isShown: boolean): void;
}

/** A checkbox for one category: ticked while its comments are shown. */
export function Chip({ label, hint, count, isShown, onChange }: Props): JSX.Element {
  return (
    <label class="chip" title={hint}>
      <input
        type="checkbox"
        checked={isShown}
        aria-description={hint}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class="name">{label}</span>{" "}
      {count !== undefined && <span class="count">{formatNumber(count)}</span>}
    </label>
  );
}
