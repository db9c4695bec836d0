import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rule } from "../../rules/rule.ts";
import { areDuplicates, removeRules } from "../../settings/rule-edits.ts";
import { genreOptions } from "../../ui/genre-labels.ts";
import { ignoreComposingEnter } from "../../ui/input-method.ts";
import { Segmented } from "../../ui/segmented.tsx";
import { Select } from "../../ui/select.tsx";
import { rules } from "../../ui/state.ts";
import { BLANK_DRAFT, type Draft, type DraftFault, toDraft, toRule } from "./draft.ts";
import { FAULTS, TEXT, TYPE_HINTS } from "./form-text.ts";
import { ACTION_LABELS, SCOPE_LABELS, TYPE_LABELS } from "./labels.ts";

const GENRE_OPTIONS = genreOptions();
const [FIRST_GENRE = ""] = Object.keys(GENRE_OPTIONS);

const MAX_ROWS = 8;

function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

interface Props {
  /** The rule being edited. Without one, the form adds rules. */
  rule?: Rule;
  /** Resolves with whether the rule was saved. */
  onSave(rule: Rule): Promise<boolean>;
  onCancel?(): void;
}

export function RuleForm({ rule, onSave, onCancel }: Props): JSX.Element {
  const [draft, setDraft] = useState(rule ? toDraft(rule) : BLANK_DRAFT);
  const [fault, setFault] = useState<DraftFault>();
  const patternField = useRef<HTMLTextAreaElement>(null);
  const noteId = useId();
  useLayoutEffect(() => {
    if (rule) patternField.current?.focus();
  }, []);

  function change(fields: Partial<Draft>): void {
    setDraft((old) => ({ ...old, ...fields }));
    setFault(undefined);
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const read = toRule(draft, rule);
    if ("fault" in read) return setFault(read.fault);
    const twins = removeRules(rules.current.value, [read.rule]).filter((old) =>
      areDuplicates(old, read.rule),
    );
    // Adding a rule that is there but switched off switches it on.
    if (twins.some(({ disabled }) => rule || !disabled)) return setFault({ type: "duplicate" });
    if (rule) return void onSave(read.rule);
    // The next rule can be typed while this one is saved. If that fails, its text comes back.
    change({ pattern: "" });
    if (!(await onSave(read.rule))) setDraft((now) => (now.pattern === "" ? draft : now));
  }

  function onKeyDown(event: KeyboardEvent): void {
    ignoreComposingEnter(event);
    if (!event.isComposing && event.key === "Escape") onCancel?.();
  }

  const { action, type, pattern, scopeType, scopeValue } = draft;
  const isScopeFault = fault?.type === "badScope" || fault?.type === "namedChannel";
  return (
    <form class="rule-form" onSubmit={submit} onKeyDown={onKeyDown}>
      <div class="row">
        <Segmented
          label={TEXT.action}
          options={ACTION_LABELS}
          value={action}
          onChange={(action) => change({ action })}
        />
        <Select label={TEXT.type} options={TYPE_LABELS} value={type} onChange={(type) => change({ type })} />
        {/* An input would drop the line breaks of a whole text. */}
        <textarea
          ref={patternField}
          rows={Math.min(pattern.split("\n").length, MAX_ROWS)}
          onKeyDown={submitOnEnter}
          class="field grow"
          aria-label={TEXT.pattern}
          aria-describedby={noteId}
          aria-invalid={fault !== undefined && !isScopeFault}
          placeholder={TEXT.pattern}
          spellcheck={false}
          value={pattern}
          onInput={(event) => change({ pattern: event.currentTarget.value })}
        />
      </div>
      <div id={noteId}>
        <p class="muted">{TYPE_HINTS[type]}</p>
        <p class="fault" role="alert">
          {fault && FAULTS[fault.type] + (fault.type === "badRegex" ? fault.cause : "")}
        </p>
      </div>
      <div class="row">
        <span aria-hidden="true">{TEXT.scope}</span>
        <Select
          label={TEXT.scope}
          options={SCOPE_LABELS}
          value={scopeType}
          onChange={(scopeType) =>
            change({ scopeType, scopeValue: scopeType === "genre" ? FIRST_GENRE : "" })
          }
        />
        {scopeType === "genre" && (
          <Select
            label={SCOPE_LABELS.genre}
            options={{ ...GENRE_OPTIONS, ...genreOptions([scopeValue]) }}
            value={scopeValue}
            onChange={(scopeValue) => change({ scopeValue })}
          />
        )}
        {scopeType !== "genre" && scopeType !== "everywhere" && (
          <input
            class="field grow"
            aria-label={SCOPE_LABELS[scopeType]}
            aria-invalid={isScopeFault}
            placeholder={scopeType === "tag" ? TEXT.tagName : TEXT.idOrAddress}
            value={scopeValue}
            onInput={(event) => change({ scopeValue: event.currentTarget.value })}
          />
        )}
        <div class="row end">
          {onCancel && (
            <button type="button" class="button" onClick={onCancel}>
              {TEXT.cancel}
            </button>
          )}
          <button type="submit" class="button primary">
            {rule ? TEXT.save : TEXT.add}
          </button>
        </div>
      </div>
    </form>
  );
}
