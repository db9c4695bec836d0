/** "unreadable" is an unknown shape, or what the site sends for an unavailable video. */
export type WatchShape = "v4" | "old" | "unreadable";

/** For watch data that could be read. Only a key can match, as quotes inside a JSON string are escaped. */
export function shapeOf(json: string): WatchShape {
  return /[{,]\s*"\$watchV4"\s*:/.test(json) ? "v4" : "old";
}
