import { REPLY_DEADLINE_MS } from "../messages/page.ts";
import { isCommentRequest, lazyDataWatchIdOf, watchDataIdOf } from "../niconico/urls.ts";
import { ask } from "./ask.ts";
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
function copy(type: "watchData" | "lazyData", watchId: string): Interceptor {
  return async (response) => {
    void ask({ type, watchId, body: await response.clone().text() }, AbortSignal.timeout(REPLY_DEADLINE_MS));
    return response;
  };
}

export function routeVideoRequest(url: URL): Interceptor | undefined {
  if (isCommentRequest(url)) return filterComments;
  const lazyId = lazyDataWatchIdOf(url);
  if (lazyId) return copy("lazyData", lazyId);
  const watchId = watchDataIdOf(url);
  return watchId ? copy("watchData", watchId) : undefined;
}
