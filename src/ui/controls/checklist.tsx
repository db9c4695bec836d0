import type { JSX } from "preact";
import { withMember } from "../../settings/edits.ts";
import { Checkbox } from "../checkbox.tsx";
import { localize } from "../language.ts";
import type { ControlProps } from "./props.ts";

export function Checklist(props: ControlProps<"checklist", string[]>): JSX.Element {
  const { control, value, change, compact, counts } = props;
  return (
    <div class={compact ? "chips" : "checklist"}>
      {Object.entries(control.options).map(([option, wording]) => (
        <Checkbox
          key={option}
          {...localize(wording)}
          compact={compact}
          count={counts && (counts[option] ?? 0)}
          isHidden={value.includes(option)}
          onChange={(isHidden) => change((hidden) => withMember(hidden, option, isHidden))}
        />
      ))}
    </div>
  );
}
