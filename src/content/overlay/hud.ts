import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { PEEK_COLOURS } from "../../messages/overlay.ts";
import { isFullscreen, type Player, resumeUrl, shieldFromPlayer } from "../../niconico/player.ts";
import { localize } from "../../ui/language.ts";
import { addLayer, styled } from "./layer.ts";
import type { Scene } from "./scene.ts";
import { areaUnder, onTopicDensity } from "./strip.ts";

const text = localize({
  ja: {
    reload: "再読み込みして続きから再生",
    why: "再読み込みすると、コメントリストや右クリックメニューにも今の設定が反映されます。",
    styles: {
      toxic: "暴言など",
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

const PILL = `all:initial;padding:4px 12px;border-radius:99px;background:rgb(20 22 28 / 85%);color:#d8dbe0;
  font:12px/1.5 system-ui,sans-serif;white-space:nowrap`;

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
  const strip = styled(
    "div",
    "position:absolute;inset:auto 0 0;height:28px;background:rgb(61 214 198 / 75%)",
  );
  const corner = styled("div", "position:absolute;inset:auto 8px 36px;display:flex;flex-wrap:wrap;gap:6px");
  corner.append(legend, chip);
  const layer = addLayer("komefurui-hud", player.container, player, stopSignal);
  layer.style.zIndex = "100";
  layer.attachShadow({ mode: "open" }).append(strip, corner);

  const isAttended = watchAttention(player, stopSignal);
  const fillsScreen = signal(isFullscreen(player));
  const resizes = new ResizeObserver(() => (fillsScreen.value = isFullscreen(player)));
  resizes.observe(player.container);
  const duration = signal(player.video.duration);
  player.video.addEventListener("durationchange", () => (duration.value = player.video.duration), {
    signal: stopSignal,
  });

  const mayShow = computed(() => isAttended.value || !fillsScreen.value);
  const stop = effect(() => {
    const show = (element: HTMLElement, isShown: unknown) =>
      (element.style.display = isShown ? "block" : "none");
    show(chip, mayShow.value && scene.value?.differsFromSite);
    show(legend, mayShow.value && peek.value && scene.value?.rows.some(({ verdict }) => verdict.hidden));
    show(strip, isAttended.value && showsStrip.value);
    if (isAttended.value && showsStrip.value && scene.value) {
      strip.style.clipPath = areaUnder(onTopicDensity(scene.value, duration.value));
    }
  });
  stopSignal.addEventListener("abort", () => {
    stop();
    resizes.disconnect();
  });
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
  const chip = styled("button", `${PILL};margin-left:auto;outline:revert;pointer-events:auto;cursor:pointer`);
  chip.textContent = text.reload;
  chip.title = text.why;
  chip.addEventListener("click", () => location.replace(resumeUrl(video.currentTime)));
  shieldFromPlayer(chip);
  return chip;
}

function peekLegend(): HTMLElement {
  const legend = styled("div", `${PILL};pointer-events:none`);
  for (const [style, label] of Object.entries(text.styles)) {
    const entry = styled("span", `margin:0 4px;color:${PEEK_COLOURS[style as keyof typeof text.styles]}`);
    entry.textContent = `● ${label}`;
    legend.append(entry);
  }
  return legend;
}
