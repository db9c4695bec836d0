import type { IRenderer } from "@xpadev-net/niconicomments";
import { PEEK_COLOURS, type Style } from "../messages/overlay.ts";
import type { Cue } from "./cue.ts";
import { comments } from "./library.ts";

const PEEK_OPACITY = 0.6;
const TRANSLUCENT_OPACITY = 0.5;

/** A comment that is on screen, or about to be. The library measures and paints it. */
export class Sprite extends comments.HTML5Comment {
  readonly #own: Pick<Sprite["comment"], "color" | "opacity" | "rawContent">;
  #style: Style = "shown";
  #copies = 1;

  constructor({ comment, index, isTranslucent }: Cue, screen: IRenderer) {
    // The library writes the results of the uploader's scripts into its argument.
    super({ ...comment }, screen, index);
    if (isTranslucent) this.comment.opacity = (this.comment.opacity ?? 1) * TRANSLUCENT_OPACITY;
    const { color, opacity, rawContent } = this.comment;
    this.#own = { color, opacity, rawContent };
  }

  restyle(style: Style, copies: number): void {
    if (style === this.#style && copies === this.#copies) return;
    this.dropImage();
    const { color, opacity, rawContent } = this.#own;
    if (copies !== this.#copies) this.content = copies > 1 ? `${rawContent} ×${copies}` : rawContent;
    const tint = PEEK_COLOURS[style];
    Object.assign(this.comment, tint ? { color: tint, opacity: PEEK_OPACITY } : { color, opacity });
    this.#style = style;
    this.#copies = copies;
  }

  dropImage(): void {
    this.image?.destroy();
    this.image = undefined;
  }

  /** The library's cache would give equal texts one picture even when a script has coloured them differently. */
  protected override getTextImage(): IRenderer | null {
    return this.width > 0 && this.height > 0 ? this._generateTextImage() : null;
  }
}
