import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Words {
  why: string;
  reveal: string;
}

/** While `couldSpoil`, gives a notice to draw in place of what could, until the viewer asks to see it. */
export function useVeil(couldSpoil: boolean, { why, reveal }: Words): JSX.Element | undefined {
  const [isRevealed, setRevealed] = useState(false);
  if (!couldSpoil || isRevealed) return undefined;
  return (
    <div class="notice">
      <p>{why}</p>
      <button type="button" class="button" onClick={() => setRevealed(true)}>
        {reveal}
      </button>
    </div>
  );
}
