import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { nameKey } from "../../core/names.ts";
import { withMutedName } from "../../settings/edits.ts";
import { localize } from "../../ui/language.ts";
import { IconButton } from "../icon-button.tsx";
import { ignoreComposingEnter } from "../input-method.ts";
import { editProfile, profile } from "./state.ts";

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

function setMuted(name: string, isMuted: boolean): void {
  editProfile(({ mutedNames }) => ({ mutedNames: withMutedName(mutedNames, name, isMuted) }));
}

export function MutedNames(): JSX.Element {
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const { mutedNames } = profile.value;

  function mute(event: Event): void {
    event.preventDefault();
    setMuted(typed.trim(), true);
    setTyped("");
  }

  function unmute(name: string): void {
    setMuted(name, false);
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
