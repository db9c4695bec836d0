import { computed, effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals-core";
import type { Problem } from "../../messages/view.ts";
import { areCommentsSwitchedOff, type Player } from "../../niconico/player.ts";
import { seriesChoices } from "../../settings/series.ts";
import { settings } from "../state.ts";
import { isPlain, planOf } from "./draw-plan.ts";
import { followPlayer } from "./follow-player.ts";
import { mountHud } from "./hud.ts";
import type { Scene } from "./scene.ts";
import { takeOver } from "./takeover.ts";

export interface OverlaySources {
  scene: ReadonlySignal<Scene | undefined>;
  /** An open popup foretells a change, so the overlay gets ready. */
  openPopups: ReadonlySignal<number>;
  problem: Signal<Problem | undefined>;
}

/** Far longer than taking over needs, even on a busy machine. */
const STUCK_MS = 5000;

/** Draws the comments whenever the site's own canvas cannot show what the viewer asks for. */
export function mountOverlay({ scene, openPopups, problem }: OverlaySources): void {
  const peek = computed(() => settings.value.peek);
  const floodMarks = computed(() => settings.value.floodMarks);
  const firstWatch = computed(() => seriesChoices(settings.value, scene.value?.video).firstWatch);
  // The strip would tell where the big scenes are.
  const showsStrip = computed(
    () => settings.value.seekStrip && scene.value !== undefined && !firstWatch.value,
  );

  /** Undefined while the site's canvas is right. */
  const plan = computed(() => {
    if (!scene.value || !(scene.value.differsFromSite || peek.value || floodMarks.value)) return undefined;
    const wanted = planOf(scene.value, {
      peek: peek.value,
      floodMarks: floodMarks.value,
      firstWatch: firstWatch.value,
    });
    return scene.value.differsFromSite || !isPlain(wanted) ? wanted : undefined;
  });

  // Once started, the overlay stays ready for the rest of the video.
  const warmVideoId = signal<string | undefined>(undefined);
  const isWarm = computed(() => scene.value !== undefined && scene.value.video.id === warmVideoId.value);
  effect(() => {
    if (plan.value || openPopups.value > 0) warmVideoId.value = scene.value?.video.id;
  });

  // If the site changes its player, even the chip has nowhere to go. The icon and the popup still do.
  const isDrawing = signal(false);
  const isOwed = computed(() => scene.value?.differsFromSite === true && !isDrawing.value);
  effect(() => {
    if (!isOwed.value) return;
    const timer = setInterval(() => {
      if (!document.hidden && !areCommentsSwitchedOff()) problem.value ??= { cause: "needsReload" };
    }, STUCK_MS);
    return () => {
      clearInterval(timer);
      problem.value = undefined;
    };
  });

  whilePlayerExists(isWarm, (player, stopSignal) => takeOver(player, { scene, plan, isDrawing }, stopSignal));
  whilePlayerExists(
    computed(() => isWarm.value || showsStrip.value),
    (player, stopSignal) => mountHud(player, { scene, showsStrip, peek }, stopSignal),
  );
}

/** Until a condition holds, nothing in the page is watched or touched. */
function whilePlayerExists(
  condition: ReadonlySignal<boolean>,
  mount: (player: Player, stopSignal: AbortSignal) => void,
): void {
  effect(() => (condition.value ? untracked(() => followPlayer(mount)) : undefined));
}
