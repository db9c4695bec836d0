import type { Player } from "../../niconico/player.ts";

/** Styles are set through the CSSOM, which a page's content security policy leaves alone. */
export function styled<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  css: string,
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.style.cssText = css;
  return element;
}

/** Adds an element to `parent` that lies exactly over the site's comment canvas and lets clicks through. */
export function addLayer(
  name: string,
  parent: Element,
  { canvas, container }: Player,
  stopSignal: AbortSignal,
): HTMLElement {
  const layer = document.createElement(name);
  layer.style.cssText = "position:absolute;left:0;top:0;display:block;pointer-events:none";

  // Which ancestor is positioned is the site's business, so the offset is measured.
  const align = () => {
    const target = canvas.getBoundingClientRect();
    const current = layer.getBoundingClientRect();
    Object.assign(layer.style, {
      left: `${Number.parseFloat(layer.style.left) + target.left - current.left}px`,
      top: `${Number.parseFloat(layer.style.top) + target.top - current.top}px`,
      width: `${target.width}px`,
      height: `${target.height}px`,
    });
  };
  const attach = () => layer.parentNode === parent || parent.append(layer);
  attach();

  const resizes = new ResizeObserver(align);
  for (const element of [canvas, container, document.documentElement]) resizes.observe(element);
  const removals = new MutationObserver(attach);
  removals.observe(parent, { childList: true });
  stopSignal.addEventListener("abort", () => {
    resizes.disconnect();
    removals.disconnect();
    layer.remove();
  });
  return layer;
}
