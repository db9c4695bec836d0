import type { JSX } from "preact";
import { formatNumber, localize } from "../ui/language.ts";
import { view } from "./state.ts";

const TEXT = localize({
  ja: (count: string) => `コメントを調べています…（残り${count}件）`,
  en: (count) => `Reading the comments… ${count} to go`,
});

/** How many comments the model for names and values has left. If it has failed, a notice says so instead. */
export function ExtrasProgress(): JSX.Element | null {
  const { unread, problem } = view.value ?? {};
  return unread && problem?.cause !== "extras" ? <p class="muted">{TEXT(formatNumber(unread))}</p> : null;
}
