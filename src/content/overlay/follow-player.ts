import { findPlayer, isStillPlaying, type Player } from "../../niconico/player.ts";
import { ENTRY_ATTRIBUTES } from "../../niconico/shorts.ts";

/** Calls `mount` for the player and for each that replaces it. `stopSignal` fires when that player goes. Returns a stop function. */
export function followPlayer(mount: (player: Player, stopSignal: AbortSignal) => void): () => void {
  let player: Player | undefined;
  let stopper = new AbortController();
  const check = () => {
    if (player && isStillPlaying(player)) return;
    stopper.abort();
    stopper = new AbortController();
    player = findPlayer();
    if (player) mount(player, stopper.signal);
  };
  const observer = new MutationObserver(check);
  observer.observe(document, { childList: true, subtree: true, attributeFilter: ENTRY_ATTRIBUTES });
  check();
  return () => {
    observer.disconnect();
    stopper.abort();
  };
}
