export const VIDEO_HOST = "www.nicovideo.jp";
export const LIVE_HOST = "live.nicovideo.jp";
const API_HOST = "nvapi.nicovideo.jp";

/** The query string varies, and longer paths under this one post comments or nicoru. */
export function isCommentRequest(url: URL): boolean {
  return url.pathname === "/v1/threads" && url.hostname.endsWith(".nicovideo.jp");
}

/** The id in the address of a watch or shorts page. It can differ from the id of the video that the page plays. */
export function watchIdOf(url: URL): string | undefined {
  return url.hostname === VIDEO_HOST ? /^\/(?:watch|shorts)\/([^/]+)/.exec(url.pathname)?.[1] : undefined;
}

export function isShortsPage({ pathname }: Pick<URL, "pathname">): boolean {
  return /^\/shorts(\/|$)/.test(pathname);
}

/** The id that a request may be fetching watch data for. Where shorts get theirs is unknown, so any route that ends in a short's id counts. */
export function watchDataIdOf(url: URL): string | undefined {
  if (url.searchParams.get("responseType") === "json") return watchIdOf(url);
  return [VIDEO_HOST, API_HOST].includes(url.hostname) ? /\/(ss\d+)$/.exec(url.pathname)?.[1] : undefined;
}

/** The page's own request to read or edit the viewer's NG list. */
export function isNgListRequest(url: URL): boolean {
  return url.hostname === API_HOST && url.pathname === "/v1/users/me/ng-comments/client";
}

/** The page's own request for the details that watch data V4 leaves out. */
export function lazyDataWatchIdOf(url: URL): string | undefined {
  return url.hostname === API_HOST ? /^\/v4\/watch\/lazy\/([^/]+)/.exec(url.pathname)?.[1] : undefined;
}
