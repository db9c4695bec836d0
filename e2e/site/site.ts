import { setTimeout as sleep } from "node:timers/promises";
import { type CommentDraft, commentsOf, makeReply } from "./replies.ts";
import { appDocument, asset, failure, json, media, ORIGIN } from "./responses.ts";
import { ANIME } from "./sample/anime.ts";
import { COOKING } from "./sample/cooking.ts";
import type { SiteRequest, SiteResponse, Video, ViewerNg } from "./types.ts";
import { COMMENT_SERVER, lazyData, ngList, oldShape, watchEnvelope } from "./watch-data.ts";

const API = "https://nvapi.nicovideo.jp";
const NG_LIST_PATH = /^\/v1\/users\/me\/ng-comments\/client$/;

export type VideoDraft = Partial<Video> & { comments?: CommentDraft[] };

/** "abort" asks the transport to fail the request as a network error. */
export type Outcome = SiteResponse | "abort";

type Interference = () => Promise<Outcome | undefined>;

export function watchUrl(videoId: string, fromSeconds?: number): string {
  return `${ORIGIN}/watch/${videoId}${fromSeconds === undefined ? "" : `?from=${fromSeconds}`}`;
}

export const SEARCH_URL = `${ORIGIN}/search/sample`;

/** A stand-in for Nicovideo's servers. It opens no socket: a browser driver passes each request to `handle`. */
export class StandInSite {
  readonly videos = new Map<string, Video>();
  /** Every request, in order. */
  readonly requests: SiteRequest[] = [];
  /** The URLs that the stand-in's own page would never ask for. They were aborted. */
  readonly strays: string[] = [];
  readonly #interferences = new Map<string, Interference[]>();
  #lastWatched: Video | undefined;

  constructor() {
    this.add(COOKING);
    this.add(ANIME);
  }

  /** Adds a video, or replaces the one with that id. Give it a whole `reply`, or just `comments`. */
  add({ comments = [], ...draft }: VideoDraft): Video {
    const serial = 900 + this.videos.size;
    const video: Video = {
      id: `sm${serial}`,
      title: "テスト動画",
      duration: 1500,
      genre: null,
      tags: [],
      uploader: { id: 2, name: "投稿者" },
      series: null,
      viewerNg: [],
      ownerNg: [],
      ngScoreDisabled: false,
      threadLabels: {},
      translucentForks: [],
      sponsorSeconds: 0,
      shape: "v4",
      hasMeta: true,
      shortsRoute: "page",
      next: null,
      ...draft,
      reply: structuredClone(draft.reply) ?? makeReply(comments, String(1_800_000_000 + serial)),
    };
    this.videos.set(video.id, video);
    return video;
  }

  /** Holds the video's next comment reply until `release` is called. */
  holdComments(videoId: string): { requested: Promise<void>; release: () => void } {
    let release = () => {};
    const released = new Promise<undefined>((resolve) => {
      release = () => resolve(undefined);
    });
    const requested = new Promise<void>((resolve) =>
      this.#interfere(videoId, () => {
        resolve();
        return released;
      }),
    );
    return { requested, release };
  }

  /** Delays the video's next comment reply. */
  delayComments(videoId: string, milliseconds: number): void {
    this.#interfere(videoId, () => sleep(milliseconds, undefined));
  }

  /** Answers the video's next comment request with an error code, a network error ("abort"), or any body. */
  failComments(videoId: string, how: string | { status: number; body: unknown } = "EXPIRED_TOKEN"): void {
    this.#interfere(videoId, async () => {
      if (how === "abort") return how;
      return typeof how === "string" ? failure(400, how) : json(how.status, how.body);
    });
  }

  async handle(request: SiteRequest): Promise<Outcome> {
    this.requests.push(request);
    const url = new URL(request.url);
    const address = url.origin + url.pathname;
    for (const [method, prefix, rest, answer] of this.#routes(request, url)) {
      const match = address.startsWith(prefix) && rest.exec(address.slice(prefix.length));
      if (match && request.method === "OPTIONS") return json(200, {});
      if (match && request.method === method) return answer(match[1] ?? "");
    }
    this.strays.push(request.url);
    return "abort";
  }

  #routes(request: SiteRequest, { searchParams }: URL) {
    const wantsJson = searchParams.get("responseType") === "json";
    const withVideo = (id: string | null, data: (video: Video) => unknown) => {
      const video = this.videos.get(id ?? "");
      return video ? json(200, { meta: { status: 200 }, data: data(video) }) : failure(404, "NOT_FOUND");
    };
    const routes: [string, string, RegExp, (id: string) => Outcome | Promise<Outcome>][] = [
      ["GET", ORIGIN, /^\/(?:watch|shorts)\/(\w+)$/, (id) => this.#watch(id, wantsJson)],
      ["GET", ORIGIN, /^\/(?:search\/[^/]*)?$/, () => appDocument(200)],
      ["GET", ORIGIN, /^\/assets\/([\w-]+\.(?:ts|css|svg))$/, asset],
      ["GET", ORIGIN, /^\/media\/(\d+\.webm)$/, (name) => media(name, request.headers.range)],
      ["GET", API, /^\/v1\/stand-in\/videos$/, () => json(200, this.#listing())],
      [
        "GET",
        API,
        /^\/v1\/stand-in\/shorts\/(\w+)(?:\/details)?$/,
        (id) => withVideo(id, (video) => oldShape(video, id)),
      ],
      ["POST", API, NG_LIST_PATH, () => this.#editNgList(request)],
      ["DELETE", API, NG_LIST_PATH, () => this.#editNgList(request)],
      ["POST", API, /^\/v4\/watch\/lazy\/(\w+)$/, (id) => withVideo(id, lazyData)],
      ["GET", API, /^\/v1\/watch\/(\w+)\/preview$/, (id) => withVideo(id, previewData)],
      [
        "GET",
        API,
        /^\/v1\/comment\/keys\/thread$/,
        () => withVideo(searchParams.get("videoId"), ({ id }) => ({ threadKey: id })),
      ],
      [
        "POST",
        COMMENT_SERVER,
        /^\/v1\/threads$/,
        () => this.#comments(JSON.parse(request.body ?? "{}").threadKey),
      ],
      [
        "POST",
        COMMENT_SERVER,
        /^\/v1\/threads\/\d+\/comments$/,
        () => this.#post(JSON.parse(request.body ?? "{}")),
      ],
    ];
    return routes;
  }

  #watch(id: string, wantsJson: boolean) {
    // A watch URL may name a channel video by its thread id.
    const video =
      this.videos.get(id) ?? [...this.videos.values()].find(({ reply }) => reply.data.threads[0]?.id === id);
    this.#lastWatched = video;
    const envelope = video
      ? watchEnvelope(video, video.id)
      : { meta: { status: 404, code: "NOT_FOUND" }, data: { response: null } };
    if (wantsJson) return json(envelope.meta.status, envelope);
    return appDocument(envelope.meta.status, video?.hasMeta === false ? undefined : envelope);
  }

  #listing() {
    return [...this.videos.values()].map(({ id, title, genre, next, sponsorSeconds, shortsRoute }) => ({
      id,
      title,
      genre,
      next,
      sponsorSeconds,
      shortsRoute,
    }));
  }

  /** The stand-in's thread key is simply the video's id. */
  async #comments(threadKey: string): Promise<Outcome> {
    const video = this.videos.get(threadKey);
    if (!video) return failure(400, "INVALID_TOKEN");
    return (await this.#interferences.get(video.id)?.shift()?.()) ?? json(200, video.reply);
  }

  #post({ videoId, ...draft }: CommentDraft & { videoId: string }): Outcome {
    const thread = this.videos.get(videoId)?.reply.data.threads.find(({ fork }) => fork === "main");
    if (!thread) return failure(404, "NOT_FOUND");
    const no = thread.comments.reduce((highest, comment) => Math.max(highest, comment.no), 0) + 1;
    const id = `16${String(no).padStart(17, "0")}`;
    const posted = commentsOf(makeReply([{ ...draft, id, no, userId: "1", isMyPost: true }]));
    thread.comments.push(...posted.map(({ fork: _, ...comment }) => comment));
    thread.commentCount++;
    return json(200, { meta: { status: 200 }, data: { id, no } });
  }

  /** The stand-in keeps an NG list for each video, where the real site has one for the account. */
  #editNgList({ method, body }: SiteRequest): Outcome {
    const video = this.#lastWatched;
    if (!video?.viewerNg) return failure(401, "UNAUTHORIZED");
    const entry = Object.fromEntries(new URLSearchParams(body)) as unknown as ViewerNg;
    const others = video.viewerNg.filter(
      ({ type, source }) => type !== entry.type || source !== entry.source,
    );
    video.viewerNg = method === "POST" ? [...others, entry] : others;
    return json(200, { meta: { status: 200 }, data: ngList(video.viewerNg) });
  }

  #interfere(videoId: string, interference: Interference): void {
    this.#interferences.set(videoId, [...(this.#interferences.get(videoId) ?? []), interference]);
  }
}

function previewData({ id, reply }: Video) {
  const targets = reply.data.threads.map((thread) => ({ id: thread.id, fork: thread.fork }));
  return { nvComment: { threadKey: id, server: COMMENT_SERVER, params: { targets, language: "ja-jp" } } };
}
