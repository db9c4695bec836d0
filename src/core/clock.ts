/** A position in a video as players show it: 1:05, or 1:01:05 past an hour. */
export function clock(vposMs: number): string {
  const seconds = Math.max(0, Math.floor(vposMs / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (value: number) => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
