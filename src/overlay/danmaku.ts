import { type DrawPlan, STYLES, type Staging } from "../messages/overlay.ts";
import type { SiteComment } from "../niconico/comment.ts";
import { type Cue, endingBy, LEAD, toCue } from "./cue.ts";
import { Lanes } from "./lanes.ts";
import type { Screen } from "./screen.ts";
import { isScript, Scripts } from "./scripts.ts";
import { Sprite } from "./sprite.ts";

/** More than fit on screen. Past this the oldest give way, which bounds the cost of a frame. */
const MAX_VIEWER_COMMENTS = 200;
/** A step longer than this, in vpos, is a seek. */
const SEEK_DISTANCE = LEAD;
/** How far back, in vpos, a comment that is brought back may need to look for a free lane. */
const LANE_MEMORY = 1000;

/** One video's comments. Only those near the playhead are measured and placed, so any moment can be drawn at once. */
export class Danmaku {
  readonly #screen: Screen;
  readonly #staging: Staging;
  readonly #sprites = new Map<Cue, Sprite>();
  readonly #added: Cue[] = [];
  #timeline?: { cues: Cue[]; scripts: Scripts };
  #plan: DrawPlan = { styles: new Uint8Array(), copies: new Uint16Array() };
  #lanes = new Lanes();
  #vpos = 0;
  #end = Infinity;

  constructor(screen: Screen, staging: Staging) {
    this.#screen = screen;
    this.#staging = staging;
  }

  add(comments: readonly SiteComment[]): void {
    for (const comment of comments) this.#added.push(toCue(comment, this.#added.length, this.#staging));
    this.#timeline = undefined;
  }

  setPlan(plan: DrawPlan): void {
    this.#plan = plan;
  }

  setLength(seconds: number): void {
    const end = Math.floor(seconds * 100);
    if (end === this.#end) return;
    this.#end = end;
    this.#timeline = undefined;
    this.clear();
  }

  draw(seconds: number): void {
    const vpos = seconds * 100;
    this.#moveTo(vpos);
    this.#timeline ??= arrange(this.#added, this.#end);
    const { cues, scripts } = this.#timeline;
    const due = cues.filter((cue) => cue.from <= vpos && vpos < cue.to && this.#styleOf(cue) !== "hidden");
    const fromViewers = due.filter(({ comment }) => !comment.owner).slice(-MAX_VIEWER_COMMENTS);
    // The uploader's comments go last, to lie on top.
    for (const cue of [...fromViewers, ...due.filter(({ comment }) => comment.owner)]) {
      const sprite = this.#spriteOf(cue, scripts);
      if (sprite.invisible) continue;
      sprite.restyle(this.#styleOf(cue), this.#plan.copies[cue.index] || 1);
      this.#lanes.place(sprite);
      if (sprite.loc === "naka" || (sprite.vpos <= vpos && vpos < sprite.vpos + sprite.long))
        sprite.draw(vpos, false);
    }
  }

  dropImages(): void {
    for (const sprite of this.#sprites.values()) sprite.dropImage();
  }

  clear(): void {
    this.dropImages();
    this.#sprites.clear();
    this.#lanes = new Lanes();
  }

  #styleOf({ index }: Cue) {
    return STYLES[this.#plan.styles[index] ?? 0] ?? "hidden";
  }

  #moveTo(vpos: number): void {
    if (Math.abs(vpos - this.#vpos) > SEEK_DISTANCE) this.clear();
    this.#vpos = vpos;
    this.#lanes.forgetBefore(vpos - LANE_MEMORY);
    for (const [cue, sprite] of this.#sprites) {
      if (vpos < cue.to) continue;
      sprite.dropImage();
      this.#sprites.delete(cue);
    }
  }

  #spriteOf(cue: Cue, scripts: Scripts): Sprite {
    let sprite = this.#sprites.get(cue);
    if (!sprite) {
      scripts.windTo(cue.comment.vpos);
      sprite = new Sprite(cue, this.#screen);
      this.#sprites.set(cue, sprite);
    }
    return sprite;
  }
}

function arrange(added: readonly Cue[], end: number): { cues: Cue[]; scripts: Scripts } {
  const inOrder = added
    .map((cue) => (isScript(cue.comment) ? cue : endingBy(end, cue)))
    .sort((a, b) => a.from - b.from);
  return {
    cues: inOrder.filter(({ comment }) => !isScript(comment)),
    scripts: new Scripts(inOrder.map(({ comment }) => comment).filter(isScript)),
  };
}
