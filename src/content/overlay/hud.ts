import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { PEEK_COLOURS } from "../../messages/overlay.ts";
import { isFullscreen, type Player, resumeUrl, shieldFromPlayer } from "../../niconico/player.ts";
import { playerLength, seekBarBox } from "../../niconico/seek-bar.ts";
import { localize } from "../../ui/language.ts";
import { addLayer, styled } from "./layer.ts";
import type { Scene } from "./scene.ts";
import { areaUnder, onTopicDensity } from "./strip.ts";

const text = localize({
  ja: {
    reload: "再読み込みして続きから再生",
    why: "再読み込みすると、コメントリストや右クリックメニューにも今の設定が反映されます。",
    styles: {
      toxic: "誹謗中傷など",
      spoiler: "ネタバレ",
      noise: "ケンカ・連投など",
      topic: "話題",
      rule: "ルール",
      coverage: "表示する量",
    },
  },
  en: {
    reload: "Reload and resume",
    why: "Reloading applies your current settings to the site's comment list and right-click menu too.",
    styles: {
      toxic: "Toxic",
      spoiler: "Spoiler",
      noise: "Feuds, floods, etc.",
      topic: "Topic",
      rule: "Rule",
      coverage: "Coverage",
    },
  },
});

/** About as long as a player keeps its own controls up. */
const LINGER_MS = 3000;

/** The site may slide its controls in, and nothing tells when they have arrived. */
const MEASURE_EVERY_MS = 200;
const STRIP_HEIGHT = 28;

/** Opaque and outlined, to stand out from dense comments and from a dark picture alike. */
const PILL = `all:initial;padding:5px 12px;border:1px solid #6b7280;border-radius:16px;background:#14161c;
  box-shadow:0 0 6px 2px rgb(0 0 0 / 60%);color:#e4e7eb;font:600 13px/20px system-ui,sans-serif;white-space:nowrap`;

interface Sources {
  scene: ReadonlySignal<Scene | undefined>;
  showsStrip: ReadonlySignal<boolean>;
  peek: ReadonlySignal<boolean>;
}

/** The small things over the picture: the reload chip, the legend of peek colours, and the seek-bar strip. */
export function mountHud(
  player: Player,
  { scene, showsStrip, peek }: Sources,
  stopSignal: AbortSignal,
): void {
  const chip = reloadChip(player);
  const legend = peekLegend();
  const strip = styled("div", `position:absolute;height:${STRIP_HEIGHT}px;background:rgb(61 214 198 / 75%)`);
  // On the left, where the comment list cannot cover them.
  const corner = styled(
    "div",
    "position:absolute;inset:auto 8px 0;display:flex;flex-wrap:wrap-reverse;align-items:start;gap:6px",
  );
  corner.append(legend, chip);
  const layer = addLayer("komefurui-hud", player.container, player, stopSignal);
  layer.style.zIndex = "100";
  layer.attachShadow({ mode: "open" }).append(strip, corner);

  const isAttended = watchAttention(player, stopSignal);
  const fillsScreen = signal(isFullscreen(player));
  const length = signal(playerLength(player));
  const measure = () => {
    fillsScreen.value = isFullscreen(player);
    length.value = playerLength(player);
    placeOverSeekBar(player, { layer, strip, corner });
  };
  const resizes = new ResizeObserver(measure);
  for (const element of [player.container, player.canvas]) resizes.observe(element);

  const mayShow = computed(() => isAttended.value || !fillsScreen.value);
  const stops = [
    effect(() => {
      if (!isAttended.value) return undefined;
      const timer = setInterval(measure, MEASURE_EVERY_MS);
      return () => clearInterval(timer);
    }),
    effect(() => {
      const show = (element: HTMLElement, isShown: unknown) =>
        (element.style.display = isShown ? "flex" : "none");
      show(chip, mayShow.value && scene.value?.differsFromSite);
      show(legend, mayShow.value && peek.value && scene.value?.rows.some(({ verdict }) => verdict.hidden));
      show(strip, isAttended.value && showsStrip.value);
      if (isAttended.value && showsStrip.value && scene.value) {
        strip.style.clipPath = areaUnder(onTopicDensity(scene.value, length.value));
      }
    }),
  ];
  stopSignal.addEventListener("abort", () => {
    for (const stop of stops) stop();
    resizes.disconnect();
  });
}

/** Stands the strip on the seek bar, or else on the picture's bottom edge, and keeps the corner clear of both. */
function placeOverSeekBar(
  player: Player,
  { layer, strip, corner }: Record<"layer" | "strip" | "corner", HTMLElement>,
): void {
  const picture = layer.getBoundingClientRect();
  const bar = seekBarBox(player) ?? new DOMRect(picture.left, picture.bottom, picture.width, 0);
  const rise = picture.bottom - bar.top;
  Object.assign(strip.style, {
    left: `${bar.left - picture.left}px`,
    width: `${bar.width}px`,
    bottom: `${rise}px`,
  });
  corner.style.bottom = `${Math.max(rise + STRIP_HEIGHT, 0) + 8}px`;
}

/** True from the start, and for a moment after each sign of the viewer at the player. */
function watchAttention({ container }: Player, stopSignal: AbortSignal): ReadonlySignal<boolean> {
  const isAttended = signal(true);
  let timer: number | undefined;
  const wake = () => {
    isAttended.value = true;
    clearTimeout(timer);
    timer = window.setTimeout(() => (isAttended.value = false), LINGER_MS);
  };
  for (const type of ["pointermove", "pointerdown", "focusin"]) {
    container.addEventListener(type, wake, { capture: true, passive: true, signal: stopSignal });
  }
  wake();
  return isAttended;
}

function reloadChip({ video }: Player): HTMLElement {
  const chip = styled("button", `${PILL};outline:revert;pointer-events:auto;cursor:pointer`);
  chip.textContent = text.reload;
  chip.title = text.why;
  chip.addEventListener("click", () => location.replace(resumeUrl(video.currentTime)));
  shieldFromPlayer(chip);
  return chip;
}

function peekLegend(): HTMLElement {
  const legend = styled("div", `${PILL};flex-wrap:wrap;column-gap:12px;pointer-events:none`);
  for (const [style, label] of Object.entries(text.styles)) {
    const entry = styled("span", `color:${PEEK_COLOURS[style as keyof typeof text.styles]}`);
    entry.textContent = `● ${label}`;
    legend.append(entry);
  }
  return legend;
}
