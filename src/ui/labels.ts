import { KIND_WORDING, TOPIC_WORDING } from "../settings/category-wording.ts";
import type { Wording } from "../settings/declaration.ts";
import { SORT_WORDING } from "../settings/sort-wording.ts";
import { localize } from "./language.ts";

export const PRODUCT_NAME = localize({ ja: "コメふるい", en: "Komefurui" });
export const LIST_TITLE = localize({ ja: "隠したコメントと理由", en: "What was hidden, and why" });

/** Each entry's label or hint, in the viewer's language. */
export function textsOf<Name extends string>(table: Record<Name, Wording>, part: "label" | "hint") {
  const texts = Object.entries<Wording>(table).map(([name, wording]) => [name, localize(wording)[part]]);
  return Object.fromEntries(texts) as Record<Name, string>;
}

export const TOPIC_LABELS = textsOf(TOPIC_WORDING, "label");
export const KIND_LABELS = textsOf(KIND_WORDING, "label");
export const SORT_LABELS = textsOf(SORT_WORDING, "label");
export const FIRST_WATCH_LABEL = localize({ ja: "初見モード", en: "First watch" });
