import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { spellPattern } from "../../rules/notation.ts";
import { patternFault, type Rule } from "../../rules/rule.ts";
import { switchRule } from "../../settings/rule-edits.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { REMARK_LABELS } from "../../ui/import-remarks.ts";
import { localize } from "../../ui/language.ts";
import { remove, replace } from "../../ui/rule-actions.ts";
import { rules } from "../../ui/state.ts";
import { Switch } from "../../ui/switch.tsx";
import { RuleForm } from "./form.tsx";
import { RuleSummary } from "./summary.tsx";

const TEXT = localize({
  ja: {
    use: (pattern: string) => `${pattern} を使う`,
    edit: (pattern: string) => `${pattern} を編集`,
    delete: (pattern: string) => `${pattern} を削除`,
    tooSlow: "処理が重すぎるため無効にしました",
    invalid: "内容に誤りがあるため使われていません",
  },
  en: {
    use: (pattern) => `Use ${pattern}`,
    edit: (pattern) => `Edit ${pattern}`,
    delete: (pattern) => `Delete ${pattern}`,
    tooSlow: "Disabled: too slow",
    invalid: "Not in use: the pattern is invalid",
  },
});

function remarkOn(rule: Rule): JSX.Element | undefined {
  const trouble = rule.disabled === "tooSlow" ? TEXT.tooSlow : patternFault(rule) && TEXT.invalid;
  if (trouble) return <p class="fault">{trouble}</p>;
  const hasEdgeSpace = rule.type === "word" && rule.pattern !== rule.pattern.trim();
  return hasEdgeSpace ? <p class="muted">{REMARK_LABELS.edgeSpace}</p> : undefined;
}

export function RuleRow({ rule }: { rule: Rule }): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const row = useRef<HTMLLIElement>(null);

  function close(): void {
    setEditing(false);
    requestAnimationFrame(() => row.current?.querySelector("button")?.focus());
  }

  async function save(edited: Rule): Promise<boolean> {
    const isSaved = await replace(rule, edited);
    if (isSaved) close();
    return isSaved;
  }

  if (isEditing) {
    return (
      <li ref={row}>
        <RuleForm rule={rule} onSave={save} onCancel={close} />
      </li>
    );
  }
  const pattern = spellPattern(rule);
  return (
    <li ref={row} class={rule.disabled ? "row rule off" : "row rule"}>
      <RuleSummary rule={rule} remark={remarkOn(rule)} />
      <Switch
        label={TEXT.use(pattern)}
        isOn={!rule.disabled}
        onChange={(isOn) => rules.edit((old) => switchRule(old, rule.id, isOn))}
      />
      <IconButton label={TEXT.edit(pattern)} icon="edit" onClick={() => setEditing(true)} />
      <IconButton label={TEXT.delete(pattern)} icon="delete" onClick={() => remove([rule])} />
    </li>
  );
}
