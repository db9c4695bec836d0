import { type PageRequest, REPLY_DEADLINE_MS } from "../messages/page.ts";
import { isCommentRequest, isNgListRequest, lazyDataWatchIdOf, watchDataIdOf } from "../niconico/urls.ts";
import { ask, tell } from "./ask.ts";
import { type Interceptor, withBody } from "./hook.ts";

const filterComments: Interceptor = async (response, signal) => {
  const body = await response.clone().bytes();
  const deadline = AbortSignal.timeout(REPLY_DEADLINE_MS);
  const filtered = await ask(
    { type: "comments", body },
    signal ? AbortSignal.any([deadline, signal]) : deadline,
  );
  return filtered instanceof Uint8Array ? withBody(response, filtered as BodyInit) : response;
};

/** The copy is on its way before the page can read the original, so it arrives ahead of the comments. */
function copy(requestOf: (body: string) => PageRequest): Interceptor {
  return async (response) => {
    tell(requestOf(await response.clone().text()));
    return response;
  };
}

export function routeVideoRequest(url: URL): Interceptor | undefined {
  if (isCommentRequest(url)) return filterComments;
  if (isNgListRequest(url)) return copy((body) => ({ type: "ngList", body }));
  const lazyId = lazyDataWatchIdOf(url);
  if (lazyId) return copy((body) => ({ type: "lazyData", watchId: lazyId, body }));
  const watchId = watchDataIdOf(url);
  return watchId ? copy((body) => ({ type: "watchData", watchId, body })) : undefined;
}

export function reportFailedRequest(url: URL, body: unknown): void {
  if (isCommentRequest(url)) tell({ type: "commentsFailed", body: typeof body === "string" ? body : "" });
}
