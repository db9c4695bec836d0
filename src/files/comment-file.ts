import type { SiteComment } from "../niconico/comment.ts";
import type { Delivery } from "../niconico/delivery.ts";

/** A comment and the stretch of the file's text that holds it. */
export interface Located {
  comment: SiteComment;
  start: number;
  end: number;
}

/** A saved file of any format. It is filtered by cutting comments out of its text. */
export type CommentFile = Delivery<string>;

/** Cuts out ascending stretches. `tidy` gets the text kept before each, and where the text after it starts. */
export function cutOut(
  source: string,
  located: readonly Located[],
  indices: readonly number[],
  tidy: (before: string, after: number) => [before: string, after: number],
): string {
  const kept: string[] = [];
  let position = 0;
  for (const index of indices) {
    const { start, end } = located[index] as Located;
    // Where two cuts touch, the text kept before the first is also the text before the second.
    const [before, after] = tidy(start > position ? source.slice(position, start) : (kept.pop() ?? ""), end);
    kept.push(before);
    position = after;
  }
  return kept.join("") + source.slice(position);
}
