import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import browser from "webextension-polyfill";
import type { DrawPlan } from "../../messages/overlay.ts";
import type { Player } from "../../niconico/player.ts";
import { isShortsPage } from "../../niconico/urls.ts";
import { clockReader } from "./clock.ts";
import { addLayer, styled } from "./layer.ts";
import { OverlayLink } from "./link.ts";
import { readPlayback, watchPlayback } from "./playback.ts";
import type { Scene } from "./scene.ts";

const COMMENTS_PER_MESSAGE = 1000;

interface Sources {
  scene: ReadonlySignal<Scene | undefined>;
  /** Undefined while the site's canvas should be the one on show. */
  plan: ReadonlySignal<DrawPlan | undefined>;
  /** Set while the overlay is what the viewer sees. */
  isDrawing: Signal<boolean>;
}

/** Puts the overlay's frame over the player, and shows it in place of the site's canvas while there is a plan. */
export function takeOver(player: Player, sources: Sources, stopSignal: AbortSignal): void {
  const parent = player.canvas.parentElement;
  // After an update this script lives on without its extension, and the id is gone.
  if (!parent || !browser.runtime?.id) return;
  const layer = addLayer("komefurui-overlay", parent, player, stopSignal);
  layer.inert = true;
  // A frame whose colour scheme differs from its document's is painted opaque.
  const frame = styled("iframe", "display:block;width:100%;height:100%;border:0;color-scheme:light");
  frame.src = browser.runtime.getURL("src/overlay/index.html");

  let stop = () => {};
  // The frame loads again if the site moves it.
  frame.addEventListener("load", () => {
    stop();
    if (!stopSignal.aborted) stop = drive(new OverlayLink(frame), layer, player, sources);
  });
  stopSignal.addEventListener("abort", () => stop());
  layer.style.opacity = "0";
  layer.attachShadow({ mode: "closed" }).append(frame);
}

function drive(
  link: OverlayLink,
  layer: HTMLElement,
  player: Player,
  { scene, plan, isDrawing }: Sources,
): () => void {
  const comments = computed(() => scene.value?.comments);
  const rewrites = computed(() => scene.value?.rewrites ?? []);
  const translucent = computed(() => scene.value?.translucent ?? []);
  const isWanted = computed(() => plan.value !== undefined && link.health.value !== "failed");
  const opacity = signal("1");
  const hasFirstFrame = signal(false);
  const isOnShow = computed(() => link.health.value === "well" && hasFirstFrame.value);

  const readClock = clockReader(player);
  const sendView = () =>
    link.call((worker) => {
      const { isBlank, width, opacity: current } = readPlayback(player);
      opacity.value = current;
      return worker.setView(width, isWanted.peek() && !isBlank ? readClock() : null);
    });
  const sendPlan = (wanted: DrawPlan | undefined) =>
    wanted && void link.call((worker) => worker.setPlan(wanted));

  const stops = [
    effect(() => {
      const all = comments.value;
      if (!all) return;
      const staging = {
        rewrites: rewrites.value,
        translucent: translucent.value,
        isShort: isShortsPage(location),
      };
      void link.call((worker) => worker.reset(staging));
      for (let start = 0; start < all.length; start += COMMENTS_PER_MESSAGE) {
        void link.call((worker) => worker.addComments(all.slice(start, start + COMMENTS_PER_MESSAGE)));
      }
      sendPlan(plan.peek());
    }),
    effect(() => sendPlan(plan.value)),
    effect(() => {
      if (!isWanted.value) return;
      let isCurrent = true;
      void sendView().then(() => {
        if (isCurrent) hasFirstFrame.value = true;
      });
      const stopWatching = watchPlayback(player, sendView);
      return () => {
        stopWatching();
        isCurrent = false;
        hasFirstFrame.value = false;
        void sendView();
      };
    }),
    effect(() => {
      layer.style.opacity = isOnShow.value ? opacity.value : "0";
    }),
    effect(() => {
      if (!isOnShow.value) return;
      // Clipping leaves the canvas's opacity and visibility to the site, and there for us to copy.
      player.canvas.style.clipPath = "inset(50%)";
      isDrawing.value = true;
      return () => {
        player.canvas.style.removeProperty("clip-path");
        isDrawing.value = false;
      };
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    link.close();
  };
}
