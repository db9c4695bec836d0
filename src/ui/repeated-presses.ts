/** A checkbox or switch counts too: a double click would only flip it back. */
const BUTTONS = "button, [type=checkbox], label:has([type=checkbox])";

const isInButton = ({ target }: Event): boolean => target instanceof Element && !!target.closest(BUTTONS);

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Makes a double click, or a held Enter, press a button once. Many buttons move or go when pressed, so the
 * repeat would reach whatever took their place: the next rule's bin, a switch, or Undo.
 */
export function ignoreRepeatedPresses(): void {
  let beganInButton = false;
  const onClick = (event: MouseEvent) => {
    if (event.detail === 1) beganInButton = isInButton(event);
    else if (event.detail > 1 && (beganInButton || isInButton(event))) ignore(event);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.repeat && event.key === "Enter" && isInButton(event)) ignore(event);
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}
