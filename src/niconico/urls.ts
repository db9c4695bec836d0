export const VIDEO_HOST = "www.nicovideo.jp";
export const LIVE_HOST = "live.nicovideo.jp";

/** The query string varies, and longer paths under this one post comments or nicoru. */
export function isCommentRequest(url: URL): boolean {
  return url.pathname === "/v1/threads" && url.hostname.endsWith(".nicovideo.jp");
}

/** The id in a watch page's address. It can differ from the id of the video that the page plays. */
export function watchIdOf(url: URL): string | undefined {
  return url.hostname === VIDEO_HOST ? /^\/watch\/([^/]+)/.exec(url.pathname)?.[1] : undefined;
}

export function isWatchDataRequest(url: URL): boolean {
  return watchIdOf(url) !== undefined && url.searchParams.get("responseType") === "json";
}

/** The page's own request for the details that watch data V4 leaves out. */
export function lazyDataWatchIdOf(url: URL): string | undefined {
  return url.hostname === "nvapi.nicovideo.jp"
    ? /^\/v4\/watch\/lazy\/([^/]+)/.exec(url.pathname)?.[1]
    : undefined;
}
