import type { JSX } from "preact";
import type { Words } from "../settings/declaration.ts";
import { Switch } from "./switch.tsx";

type Props = Words & { bare?: boolean };

/** A line with a label and hint on the left, and a control on the right. `bare` draws the control alone. */
export function Labelled({ label, hint, bare, children }: Props & { children: JSX.Element | undefined }) {
  if (bare) return children;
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

export function LabelledSwitch(props: Props & Parameters<typeof Switch>[0]): JSX.Element {
  return (
    <Labelled {...props}>
      <Switch {...props} />
    </Labelled>
  );
}
