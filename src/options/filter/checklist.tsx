import type { JSX } from "preact";
import type { Profile } from "../../core/profile.ts";
import { withMember } from "../../settings/edits.ts";
import { editProfile, profile } from "./state.ts";

type ListName = "hiddenKinds" | "hiddenTopics" | "hiddenSources";

interface Props<Name extends ListName> {
  name: Name;
  labels: Record<Profile[Name][number], string>;
  hints?: Record<Profile[Name][number], string>;
}

/** A checkbox for each category: ticked while its comments are shown, as in the popup. */
export function Checklist<Name extends ListName>({ name, labels, hints }: Props<Name>): JSX.Element {
  const hidden: readonly string[] = profile.value[name];
  return (
    <div class={hints ? "checklist wide" : "checklist"}>
      {(Object.keys(labels) as Profile[Name][number][]).map((item) => (
        <label key={item}>
          <input
            type="checkbox"
            checked={!hidden.includes(item)}
            onChange={({ currentTarget: { checked } }) =>
              editProfile((old) => ({ [name]: withMember<string>(old[name], item, !checked) }))
            }
          />
          <span>{labels[item]}</span> {hints && <span class="muted">{hints[item]}</span>}
        </label>
      ))}
    </div>
  );
}
