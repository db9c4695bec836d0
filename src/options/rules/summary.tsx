import type { JSX } from "preact";
import { spellPattern } from "../../rules/notation.ts";
import type { Rule } from "../../rules/rule.ts";
import { ACTION_LABELS, describeScope, TYPE_LABELS } from "./labels.ts";

/** What a rule does and where, as the parts of a row. */
export function RuleSummary({ rule, remark }: { rule: Rule; remark?: JSX.Element }): JSX.Element {
  return (
    <>
      <span class={rule.action === "block" ? "badge negative" : "badge"}>{ACTION_LABELS[rule.action]}</span>
      <div class="grow">
        <code>{spellPattern(rule)}</code>
        {remark}
      </div>
      <span class="muted">{[describeScope(rule), TYPE_LABELS[rule.type]].filter(Boolean).join(" · ")}</span>
    </>
  );
}
