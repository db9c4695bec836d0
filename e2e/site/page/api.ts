import type { Reply, Video, ViewerNg } from "../types.ts";
import type { WatchData } from "../watch-data.ts";

const API = "https://nvapi.nicovideo.jp";
const HEADERS = { "X-Frontend-Id": "6", "X-Frontend-Version": "0", "X-Client-Os-Type": "others" };

type CommentAccess = WatchData["comment"]["nvComment"];

export interface ListedVideo {
  id: string;
  title: string;
  genre: string | null;
  next: string | null;
  sponsorSeconds: number;
  shortsRoute: Video["shortsRoute"];
}

const get = async (url: string) => (await fetch(url)).json();
const post = (url: string, body: unknown) =>
  fetch(url, { method: "POST", headers: HEADERS, cache: "no-store", body: JSON.stringify(body) });

export const listVideos = (): Promise<ListedVideo[]> => get(`${API}/v1/stand-in/videos`);

/** From the document's meta tag, which is good for one reading, or else from the server. */
export async function loadWatchData(path: string): Promise<WatchData | null> {
  const tag = document.querySelector<HTMLMetaElement>('meta[name="server-response"]');
  tag?.remove();
  const envelope = tag
    ? JSON.parse(tag.content)
    : await get(`${path}?responseType=json&nvpcClientVersion=1&withAccessRight=1`);
  const { response } = envelope.data;
  return (response?.$watchV4 ?? response?.$watchV9)?.data ?? response;
}

export async function loadShortData(id: string): Promise<WatchData | null> {
  const hasTag = document.querySelector('meta[name="server-response"]') !== null;
  const route = hasTag ? "page" : (await listVideos()).find((video) => video.id === id)?.shortsRoute;
  if (route === "page") return loadWatchData(`/shorts/${id}`);
  return (await get(`${API}/v1/stand-in/shorts/${id}${route === "api" ? "" : "/details"}`)).data;
}

export async function loadLazyData(videoId: string): Promise<void> {
  await post(`${API}/v4/watch/lazy/${videoId}`, { actionTrackId: "stand-in_0", keyToken: "stand-in" });
}

export async function loadComments(
  videoId: string,
  access: CommentAccess,
  preview = false,
): Promise<Reply | null> {
  const request = async (threadKey: string) => {
    const response = await post(`${access.server}/v1/threads?pc=1`, {
      params: access.params,
      threadKey,
      additionals: {},
    }).catch(() => null);
    const body = (await response?.json().catch(() => null)) ?? null;
    window.standIn.received.push({ videoId, preview, status: response?.status ?? 0, body });
    return body;
  };
  let body = await request(access.threadKey);
  if (body?.meta?.errorCode === "EXPIRED_TOKEN") {
    const renewed = await get(`${API}/v1/comment/keys/thread?videoId=${videoId}`);
    body = await request(renewed.data.threadKey);
  }
  return Array.isArray(body?.data?.threads) ? body : null;
}

/** Adds or removes an entry of the viewer's NG list, and returns the new list. */
export async function editNgList(
  method: "POST" | "DELETE",
  entry: ViewerNg,
): Promise<WatchData["comment"]["ng"]["viewer"]> {
  const body = new URLSearchParams({ ...entry });
  const response = await fetch(`${API}/v1/users/me/ng-comments/client`, { method, headers: HEADERS, body });
  return (await response.json()).data;
}

export async function loadPreview(videoId: string): Promise<void> {
  const { data } = await get(`${API}/v1/watch/${videoId}/preview`);
  await loadComments(videoId, data.nvComment, true);
}

export async function postComment(
  { video, comment }: WatchData,
  draft: { body: string; commands: string[]; vposMs: number },
): Promise<void> {
  const thread = comment.threads.find(({ forkLabel }) => forkLabel === "main");
  await post(`${comment.nvComment.server}/v1/threads/${thread?.id}/comments`, {
    videoId: video.id,
    ...draft,
  });
}
