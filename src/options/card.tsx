import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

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
