import type { ComponentChildren, JSX } from "preact";
import { Switch } from "./switch.tsx";

interface Words {
  label: string;
  hint?: string;
}

/** A line with words on the left and a control on the right. */
export function Setting({ label, hint, children }: Words & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="setting">
      <div>
        <p>{label}</p>
        {hint && <p class="muted">{hint}</p>}
      </div>
      {children}
    </div>
  );
}

export function SwitchSetting(props: Words & Parameters<typeof Switch>[0]): JSX.Element {
  return (
    <Setting label={props.label} hint={props.hint}>
      <Switch {...props} />
    </Setting>
  );
}
