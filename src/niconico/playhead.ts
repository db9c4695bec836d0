export const MAIN_VIDEO = 'video[data-name="video-content"]';

/** Where playback stands, or where the address asks it to start. */
export function playheadMs(): number {
  const from = Number(new URLSearchParams(location.search).get("from"));
  return 1000 * (document.querySelector<HTMLVideoElement>(MAIN_VIDEO)?.currentTime || from || 0);
}
