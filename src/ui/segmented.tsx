import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Value extends string> {
  label: string;
  options: Record<Value, string>;
  /** Shown on hovering over an option. */
  hints?: Record<Value, string>;
  value: Value | undefined;
  onChange(value: Value): void;
}

/** A row of radio buttons. */
export function Segmented<Value extends string>({
  label,
  options,
  hints,
  value,
  onChange,
}: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {(Object.entries(options) as [Value, string][]).map(([option, text]) => (
        <label key={option} title={hints?.[option]}>
          <input
            type="radio"
            name={name}
            aria-description={hints?.[option]}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
