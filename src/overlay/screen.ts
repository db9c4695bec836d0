import type { IRenderer } from "@xpadev-net/niconicomments";
import { renderer, stage } from "./library.ts";

/** Browsers refuse much larger canvases. */
const MAX_IMAGE_SIDE = 16_384;

/** The library asks for a canvas element, but uses only what an OffscreenCanvas has too. */
function asElement(canvas: OffscreenCanvas): HTMLCanvasElement {
  return canvas as unknown as HTMLCanvasElement;
}

/** One comment's picture, painted at the screen's resolution so that it is sharp and cheap to copy. */
class TextImage extends renderer.CanvasRenderer {
  constructor(readonly pixelsPerUnit: number) {
    super(asElement(new OffscreenCanvas(1, 1)));
  }

  override setSize(width: number, height: number): void {
    const OUTLINE_ROOM = 8;
    const pixels = (units: number) =>
      Math.min(Math.ceil((units + OUTLINE_ROOM) * this.pixelsPerUnit), MAX_IMAGE_SIDE);
    super.setSize(pixels(width), pixels(height));
    this.setScale(this.pixelsPerUnit);
  }

  override destroy(): void {
    this.canvas.width = 0;
  }
}

/** The overlay's canvas, drawn on in stage units. */
export class Screen extends renderer.CanvasRenderer {
  #pixelsPerUnit = 0;

  constructor(canvas: OffscreenCanvas) {
    super(asElement(canvas));
  }

  /** Returns whether the size changed. */
  resize(pixelWidth: number): boolean {
    const pixelsPerUnit = Math.min(Math.max(pixelWidth, 2) / stage.width, 1);
    const width = Math.round(stage.width * pixelsPerUnit);
    if (pixelsPerUnit === this.#pixelsPerUnit && width === this.canvas.width) return false;
    this.#pixelsPerUnit = pixelsPerUnit;
    this.setSize(width, Math.round(stage.height * pixelsPerUnit));
    this.setScale(pixelsPerUnit);
    this.setLineWidth(3);
    return true;
  }

  clear(): void {
    this.clearRect(0, 0, stage.width * 2, stage.height * 2);
  }

  override getCanvas(): IRenderer {
    return new TextImage(this.#pixelsPerUnit);
  }

  /** Copies pixel for pixel: resampling would blur the text and cost several times as much. */
  override drawImage(image: IRenderer, x: number, y: number): void {
    const scale = this.#pixelsPerUnit;
    this.save();
    this.setScale(1 / scale);
    super.drawImage(image, Math.round(x * scale), Math.round(y * scale));
    this.restore();
  }
}
