import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./tabs.css";

interface Props<Name extends string> {
  tabs: Record<Name, string>;
  current: Name;
  onChange(name: Name): void;
  /** The current tab's content. */
  children: ComponentChildren;
}

export function Tabs<Name extends string>({ tabs, current, onChange, children }: Props<Name>): JSX.Element {
  const id = useId();
  const names = Object.keys(tabs) as Name[];
  const onKeyDown = ({ key }: KeyboardEvent) => {
    const at = names.indexOf(current);
    const target = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[key];
    const name = target === undefined ? undefined : names.at(target);
    if (name === undefined) return;
    onChange(name);
    document.getElementById(id + name)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            id={id + name}
            type="button"
            role="tab"
            aria-selected={name === current}
            aria-controls={id}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChange(name)}
          >
            {tabs[name]}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={id + current}>
        {children}
      </div>
    </>
  );
}
