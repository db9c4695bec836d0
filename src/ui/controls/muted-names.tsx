import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { nameKey } from "../../core/names.ts";
import { withMutedName } from "../../settings/edits.ts";
import { IconButton } from "../icon-button.tsx";
import { ignoreComposingEnter } from "../input-method.ts";
import { localize } from "../language.ts";
import type { ControlProps } from "./props.ts";

const TEXT = localize({
  ja: {
    label: "ミュートする名前",
    placeholder: "キャラクター・作品・人の名前",
    mute: "ミュート",
    unmute: (name: string) => `${name} のミュートを解除`,
  },
  en: {
    label: "Name to mute",
    placeholder: "A character, work or person",
    mute: "Mute",
    unmute: (name) => `Unmute ${name}`,
  },
});

export function MutedNames({ value: mutedNames, change }: ControlProps<"names", string[]>): JSX.Element {
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);

  function mute(event: Event): void {
    event.preventDefault();
    change((old) => withMutedName(old, typed.trim(), true));
    setTyped("");
  }

  function unmute(name: string): void {
    change((old) => withMutedName(old, name, false));
    field.current?.focus();
  }

  return (
    <>
      <form class="row" onSubmit={mute} onKeyDown={ignoreComposingEnter}>
        <input
          ref={field}
          class="field grow"
          aria-label={TEXT.label}
          placeholder={TEXT.placeholder}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button" disabled={nameKey(typed.trim()) === ""}>
          {TEXT.mute}
        </button>
      </form>
      {mutedNames.length > 0 && (
        <ul class="row muted-names">
          {mutedNames.map((name) => (
            <li key={name}>
              {name}
              <IconButton label={TEXT.unmute(name)} icon="close" onClick={() => unmute(name)} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
