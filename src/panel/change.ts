// What all of the list's edits share.
import pLimit from "p-limit";
import { localize } from "../ui/language.ts";
import { trySaving } from "../ui/saving.ts";
import { perform } from "../ui/undo-history.ts";
import { isLive } from "./link.ts";
import { isFilterOff, rules, settings } from "./stored.ts";

const TEXT = localize({
  ja: {
    stop: "。",
    fromNextChat: "次のコメントから反映されます",
    filterOff: "ただし、フィルターが止まっている間は隠れません",
  },
  en: {
    stop: ". ",
    fromNextChat: "This applies from the next comment",
    filterOff: "But it hides nothing while the filter is off",
  },
});

/** Each press sees what is stored as the one before it left it. */
export const inTurn = pLimit(1);

/** To follow the confirmation of anything that hides. */
export function remarkIfFilterOff(): string | false {
  return isFilterOff.value && TEXT.filterOff;
}

interface Change {
  /** The confirmation's sentences. It is asked again whenever a signal that it reads changes. */
  describe(): (string | false)[];
  /** A frame in a web page may not share the extension's locks, so these have the background write. */
  apply(): Promise<void>;
  undo(): Promise<void>;
}

function save(write: () => Promise<void>): Promise<boolean> {
  return trySaving(async () => {
    await write();
    await Promise.all([rules.reload(), settings.reload()]);
  });
}

/** Resolves with whether it was saved. */
export function makeChange({ describe, apply, undo }: Change): Promise<boolean> {
  return perform({
    get message() {
      return [...describe(), isLive.value && TEXT.fromNextChat].filter(Boolean).join(TEXT.stop);
    },
    apply: () => save(apply),
    undo: () => save(undo),
  });
}
