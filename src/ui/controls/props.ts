import type { Control, Words } from "../../settings/declaration.ts";

/** How a screen wants a control drawn. */
export interface Layout {
  /** Takes less room, for the popup. */
  compact?: boolean;
  /** Leaves out the visible label and hint of a switch. */
  bare?: boolean;
  /** Replaces the declared hint. */
  hint?: string;
  /** How many of the video's comments each option of a checklist covers. */
  counts?: Partial<Record<string, number>>;
}

export interface ControlProps<Type extends Control["type"], Value> extends Words, Layout {
  control: Control & { type: Type };
  value: Value;
  /** `update` gets the stored value, which another window may have changed. */
  change(update: (old: Value) => Value): Promise<boolean>;
}
