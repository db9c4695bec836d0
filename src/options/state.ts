import { signal } from "@preact/signals-core";
import { EngineClient } from "../messages/engine-client.ts";
import { type Editable, editable } from "../ui/editable.ts";

export const settings = editable("settings");
export const rules = editable("rules");
export const engine = new EngineClient();

export interface Outcome {
  message: string;
  isProblem?: boolean;
  undo?(): unknown;
}

/** What the viewer's last action came to. It stays until the next one, so there is no hurry to undo. */
export const outcome = signal<Outcome | undefined>(undefined);

function reporting<Value>({ edit, error }: Editable<Value>) {
  return async (change: (value: Value) => Value, done?: Outcome): Promise<boolean> => {
    const isSaved = await edit(change);
    outcome.value = isSaved ? done : { message: error.value ?? "", isProblem: true };
    return isSaved;
  };
}

export const editSettings = reporting(settings);
export const editRules = reporting(rules);
