import { groupBy } from "../core/group.ts";
import type { EngineStatus } from "../messages/engine.ts";
import type { Rule } from "../rules/rule.ts";
import type { StoredValues } from "../settings/formats.ts";
import type { LastProblem } from "../settings/last-problem.ts";
import { DECLARATIONS, type SettingName } from "../settings/schema.ts";

export interface Facts extends StoredValues {
  versions: Record<string, string | number>;
  engine: EngineStatus;
  lastProblem: LastProblem | undefined;
}

/** A checklist holds our own category names. Any other list may be personal, so only its length is given. */
function withoutPersonalLists(key: string, value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  const isChecklist = DECLARATIONS[key as SettingName]?.control.type === "checklist";
  return isChecklist ? value.join(" ") : `(${value.length} withheld)`;
}

function tally(rules: readonly Rule[], keyOf: (rule: Rule) => string): Record<string, number> {
  return Object.fromEntries([...groupBy(rules, keyOf)].map(([key, group]) => [key, group.length]));
}

/** For a public bug report. An error's own message could quote a comment, so only its cause is given. */
export function writeReport({ versions, engine, lastProblem, settings, rules }: Facts): string {
  const report = {
    versions,
    engine: engine.state === "failed" ? { state: engine.state, cause: engine.fault.cause } : engine,
    lastProblem: lastProblem ?? null,
    rules: {
      byType: tally(rules, ({ action, type }) => `${action} ${type}`),
      byScope: tally(rules, ({ scope }) => scope?.type ?? "everywhere"),
      byState: tally(rules, ({ disabled }) => disabled ?? "on"),
    },
    settings,
  };
  return JSON.stringify(report, withoutPersonalLists, 2);
}
