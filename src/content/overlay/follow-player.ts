import { findPlayer, type Player } from "../../niconico/player.ts";

/** Calls `mount` for the player and for each that replaces it. `life` ends with that player. Returns a stop function. */
export function followPlayer(mount: (player: Player, life: AbortSignal) => void): () => void {
  let player: Player | undefined;
  let life = new AbortController();
  const check = () => {
    if (player?.video.isConnected && player.canvas.isConnected) return;
    life.abort();
    life = new AbortController();
    player = findPlayer();
    if (player) mount(player, life.signal);
  };
  const observer = new MutationObserver(check);
  observer.observe(document, { childList: true, subtree: true });
  check();
  return () => {
    observer.disconnect();
    life.abort();
  };
}
