/** For a form's `keydown`: the Enter that confirms an input method's conversion must not submit. */
export function ignoreComposingEnter(event: KeyboardEvent): void {
  if (event.isComposing && event.key === "Enter") event.preventDefault();
}
