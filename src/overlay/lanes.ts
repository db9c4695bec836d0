import type { Collision } from "@xpadev-net/niconicomments";
import { utils } from "./library.ts";
import type { Sprite } from "./sprite.ts";

/** Which heights are taken at each hundredth of a second. */
export class Lanes {
  readonly #taken: Collision = { ue: {}, shita: {}, left: {}, right: {} };
  readonly #placed = new WeakSet<Sprite>();
  #oldest = Infinity;

  /** Gives a new sprite a height. It keeps that until it leaves, also while it is hidden. */
  place(sprite: Sprite): void {
    if (this.#placed.has(sprite)) return;
    this.#placed.add(sprite);
    if (sprite.loc === "naka") utils.processMovableComment(sprite, this.#taken, {});
    else utils.processFixedComment(sprite, this.#taken[sprite.loc], {});
  }

  forgetBefore(vpos: number): void {
    for (; this.#oldest < vpos; this.#oldest++) {
      for (const byTime of Object.values(this.#taken)) delete byTime[this.#oldest];
    }
    this.#oldest = Math.floor(vpos);
  }
}
