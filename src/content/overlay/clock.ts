import type { Clock } from "../../messages/overlay.ts";
import type { Player } from "../../niconico/player.ts";
import { playerLength, sponsorScreenSeconds } from "../../niconico/seek-bar.ts";

/** The seek bar may count in whole seconds. A longer step than this is a seek. */
const LONGEST_STEP_SECONDS = 1.5;

/**
 * Returns a function that reads the player's clock. On the sponsor screen only the seek bar tells the time, and
 * nothing tells of a pause, so the clock runs ahead of the bar by no more than the bar's last step.
 */
export function clockReader(player: Player): () => Clock {
  const { video } = player;
  let lastStep: Pick<Clock, "seconds" | "readAt" | "until"> | undefined;
  return () => {
    const [length, seconds, readAt] = [playerLength(player), sponsorScreenSeconds(player), Date.now()];
    if (seconds === undefined) {
      lastStep = undefined;
      const isRunning = !video.paused && !video.seeking && video.readyState >= video.HAVE_FUTURE_DATA;
      const rate = isRunning ? video.playbackRate : 0;
      return { seconds: video.currentTime, rate, readAt, until: Infinity, length };
    }
    if (seconds !== lastStep?.seconds) {
      const step = seconds - (lastStep?.seconds ?? video.currentTime);
      lastStep = {
        seconds,
        readAt,
        until: step > 0 && step <= LONGEST_STEP_SECONDS ? seconds + step : seconds,
      };
    }
    return { ...lastStep, rate: video.playbackRate, length };
  };
}
