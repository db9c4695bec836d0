import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { SettingName } from "../settings/schema.ts";
import { Setting, wordsOf } from "../ui/controls/setting.tsx";

interface Props {
  title: string;
  hint?: string;
  children: ComponentChildren;
}

export function Card({ title, hint, children }: Props): JSX.Element {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <div>
        <h3 id={id}>{title}</h3>
        {hint && <p class="muted">{hint}</p>}
      </div>
      {children}
    </section>
  );
}

/** A list has no label of its own, so its card carries it. */
export function ListCard({
  name,
  children,
}: {
  name: SettingName;
  children?: ComponentChildren;
}): JSX.Element {
  const { label, hint } = wordsOf(name);
  return (
    <Card title={label} hint={hint}>
      <Setting name={name} />
      {children}
    </Card>
  );
}
