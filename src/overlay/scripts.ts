import type { FormattedComment, NicoScript } from "@xpadev-net/niconicomments";
import { contexts, utils } from "./library.ts";

export function isScript({ owner, content }: FormattedComment): boolean {
  return owner && /^[@＠]\S/.test(content);
}

/**
 * The uploader's scripts. The library keeps them in global state and expects to meet comments in time order:
 * it applies every ＠デフォルト and ＠置換 it has seen, and discards those that have run out. This lifts that limit.
 */
export class Scripts {
  readonly #all: Pick<NicoScript, "default" | "replace">;

  constructor(scripts: readonly FormattedComment[]) {
    contexts.resetNicoScripts();
    utils.resetRangePointers();
    // Latest first, so that none has run out by the time of the next.
    for (const script of scripts.toReversed()) utils.parseCommandAndNicoScript({ ...script });
    this.#all = { default: contexts.nicoScripts.default.toReversed(), replace: contexts.nicoScripts.replace };
  }

  /** Call before the library reads a comment posted at this time. */
  windTo(vpos: number): void {
    contexts.nicoScripts.default = this.#all.default.filter(({ start }) => start <= vpos);
    contexts.nicoScripts.replace = this.#all.replace.filter(({ start }) => start <= vpos);
  }
}
