import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import browser from "webextension-polyfill";
import type { Looks } from "../../messages/overlay.ts";
import type { Player } from "../../niconico/player.ts";
import type { Scene } from "../scene.ts";
import { addLayer, styled } from "./layer.ts";
import { Link } from "./link.ts";
import { readPlayback, watchPlayback } from "./playback.ts";

const COMMENTS_PER_MESSAGE = 1000;

interface Sources {
  scene: ReadonlySignal<Scene | undefined>;
  /** Undefined while the site's canvas should be the one on show. */
  looks: ReadonlySignal<Looks | undefined>;
  /** Set while the overlay is what the viewer sees. */
  isDrawing: Signal<boolean>;
}

/** Puts the overlay's frame over the player, and shows it in place of the site's canvas while there are looks. */
export function takeOver(player: Player, sources: Sources, life: AbortSignal): void {
  const parent = player.canvas.parentElement;
  // After an update this script lives on without its extension, and the id is gone.
  if (!parent || !browser.runtime?.id) return;
  const layer = addLayer("komefurui-overlay", parent, player, life);
  layer.inert = true;
  // A frame whose colour scheme differs from its document's is painted opaque.
  const frame = styled("iframe", "display:block;width:100%;height:100%;border:0;color-scheme:light");
  frame.src = browser.runtime.getURL("src/overlay/index.html");

  let stop = () => {};
  // The frame loads again if the site moves it.
  frame.addEventListener("load", () => {
    stop();
    if (!life.aborted) stop = drive(new Link(frame), layer, player, sources);
  });
  life.addEventListener("abort", () => stop());
  layer.style.opacity = "0";
  layer.attachShadow({ mode: "closed" }).append(frame);
}

function drive(
  link: Link,
  layer: HTMLElement,
  player: Player,
  { scene, looks, isDrawing }: Sources,
): () => void {
  const comments = computed(() => scene.value?.comments);
  const ng = computed(() => scene.value?.ng);
  const isWanted = computed(() => looks.value !== undefined && link.health.value !== "failed");
  const opacity = signal("1");
  /** The number of the command that draws the first frame. */
  const firstFrame = signal(Infinity);
  const isOnShow = computed(() => link.health.value === "well" && link.done.value >= firstFrame.value);

  const sendView = () => {
    const { clock, width, opacity: current } = readPlayback(player);
    opacity.value = current;
    return link.send({ type: "view", width, clock });
  };
  const sendLooks = (wanted: Looks | undefined) => wanted && link.send({ type: "looks", ...wanted });

  const stops = [
    effect(() => {
      if (!comments.value || !ng.value) return;
      link.send({ type: "reset", ng: ng.value });
      for (let start = 0; start < comments.value.length; start += COMMENTS_PER_MESSAGE) {
        link.send({ type: "comments", comments: comments.value.slice(start, start + COMMENTS_PER_MESSAGE) });
      }
      sendLooks(looks.peek());
    }),
    effect(() => void sendLooks(looks.value)),
    effect(() => {
      if (!isWanted.value) return;
      sendLooks(looks.peek());
      firstFrame.value = sendView();
      const stopWatching = watchPlayback(player, sendView);
      return () => {
        stopWatching();
        firstFrame.value = Infinity;
        link.send({ type: "view", width: readPlayback(player).width, clock: null });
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
