import { patternFault, type Rule } from "../rules/rule.ts";
import { ImportError, MAX_ENTRIES } from "./errors.ts";

export type SkipReason =
  | "badRegex"
  | "empty"
  | "unreadable"
  | "styleOnly"
  | "rewrites"
  | "noEffect"
  | "nicoruCondition"
  | "exclusion"
  | "nestedScopes"
  | "regexNotOnText"
  | "commandSequence"
  | "notAboutComments"
  | "unknownDirective"
  | "noArguments"
  | "severalColumns"
  | "setting";

/** How a rule that was carried over differs from what it was. */
export type Difference = "posterNotBlocked" | "stickyDropped" | "wholeCommand" | "edgeSpace" | "notARegex";

/** An entry as its list spells it. */
export interface Origin {
  text: string;
  line?: number;
}

export interface Remark<Reason> extends Origin {
  reason: Reason;
  detail?: string;
}

export type Draft = Pick<Rule, "type" | "pattern" | "flags" | "disabled"> & {
  /** The rule is copied for each. Absent on one that applies everywhere. */
  scopes?: NonNullable<Rule["scope"]>[];
  differences?: Difference[];
};

/** Another tool's list as block rules. Each entry that does not arrive as it was gets a remark. */
export class Conversion {
  readonly rules: Rule[] = [];
  readonly skipped: Remark<SkipReason>[] = [];
  readonly altered: Remark<Difference>[] = [];

  add(origin: Origin, { type, pattern, flags: given = "", disabled, scopes, differences = [] }: Draft): void {
    const fault = patternFault({ type, pattern, flags: given });
    if (fault) {
      if (fault.type === "badRegex") this.skip(origin, "badRegex", fault.cause);
      else this.skip(origin, fault.type === "empty" ? "empty" : "unreadable");
      return;
    }
    this.#makeRoom(scopes?.length ?? 1);
    const flags = given.replace(/[dgy]/g, "");
    for (const scope of scopes ?? [undefined]) {
      const optional = { ...(flags && { flags }), ...(scope && { scope }), ...(disabled && { disabled }) };
      this.rules.push({ id: crypto.randomUUID(), action: "block", type, pattern, ...optional });
    }
    if (given.includes("y")) this.altered.push({ ...origin, reason: "stickyDropped" });
    for (const reason of differences) this.altered.push({ ...origin, reason });
  }

  skip(origin: Origin, reason: SkipReason, detail?: string): void {
    this.#makeRoom(1);
    this.skipped.push({ ...origin, reason, ...(detail && { detail }) });
  }

  /** For a list whose tool was switched off as a whole. */
  switchOff(): void {
    for (const rule of this.rules) rule.disabled = "byViewer";
  }

  #makeRoom(entries: number): void {
    if (this.rules.length + this.skipped.length + entries > MAX_ENTRIES) throw new ImportError("tooMany");
  }
}
