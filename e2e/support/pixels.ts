import type { WatchPage } from "./watch-page.ts";

/** The comment commands whose colours can be told apart in a screenshot. */
const INKS = {
  white: [255, 255, 255],
  red: [255, 0, 0],
  green: [0, 255, 0],
  blue: [0, 0, 255],
  cyan: [0, 255, 255],
  yellow: [255, 255, 0],
  purple: [192, 0, 255],
};
/** Less than one glyph of a comment, and more than the small text of the peek legend. */
const MIN_PIXELS = 100;

/** Where a colour is found. The edges are shares of the picture's size. */
export interface Patch {
  pixels: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Looks at the video's picture as a viewer would, whoever drew it. Colours that are absent are left out. */
export async function findColours<Name extends string>(
  watch: WatchPage,
  colours: Record<Name, number[]>,
): Promise<Partial<Record<Name, Patch>>> {
  const clip = (await watch.stage.boundingBox()) ?? undefined;
  const png = await watch.page.screenshot({ clip });
  const patches = await watch.page.evaluate(
    async ([base64, wanted]) => {
      const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const data = context?.getImageData(0, 0, width, height).data ?? [];
      return wanted.map(([name, [red = 0, green = 0, blue = 0]]) => {
        const patch = { pixels: 0, left: 1, right: 0, top: 1, bottom: 0 };
        for (let at = 0; at < data.length; at += 4) {
          const distance =
            Math.abs((data[at] ?? 0) - red) +
            Math.abs((data[at + 1] ?? 0) - green) +
            Math.abs((data[at + 2] ?? 0) - blue);
          if (distance > 40) continue;
          const x = ((at / 4) % width) / width;
          const y = at / 4 / width / height;
          patch.pixels++;
          patch.left = Math.min(patch.left, x);
          patch.right = Math.max(patch.right, x);
          patch.top = Math.min(patch.top, y);
          patch.bottom = y;
        }
        return [name, patch] as const;
      });
    },
    [png.toString("base64"), Object.entries<number[]>(colours)] as const,
  );
  return Object.fromEntries(patches.filter(([, { pixels }]) => pixels >= MIN_PIXELS)) as Partial<
    Record<Name, Patch>
  >;
}

export function findInks(watch: WatchPage): Promise<Partial<Record<keyof typeof INKS, Patch>>> {
  return findColours(watch, INKS);
}

/** The names of the comment colours on screen, in alphabetical order. */
export async function inksOnScreen(watch: WatchPage): Promise<string> {
  return Object.keys(await findInks(watch))
    .sort()
    .join(" ");
}
