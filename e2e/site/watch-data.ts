import type { Video, ViewerNg } from "./types.ts";

export const COMMENT_SERVER = "https://public.nvcomment.nicovideo.jp";

const FORK_NUMBERS: Record<string, number> = { main: 0, owner: 1, easy: 2, ai: 3 };
const GENRE_LABELS: Record<string, string> = {
  animal: "動物",
  anime: "アニメ",
  cooking: "料理",
  game: "ゲーム",
  music_sound: "音楽・サウンド",
  society_politics_news: "社会・政治・時事",
  sports: "スポーツ",
  vehicle: "乗り物",
};

/** The envelope found in the server-response tag and at /watch/ID?responseType=json. */
export function watchEnvelope(video: Video, threadKey: string) {
  const response = {
    old: () => oldShape(video, threadKey),
    v4: () => ({ $watchV4: { data: v4Shape(video, threadKey) } }),
    unknown: () => ({ $watchV9: { data: v4Shape(video, threadKey) } }),
  }[video.shape]();
  return { meta: { status: 200, code: "HTTP_200" }, data: { metadata: { title: video.title }, response } };
}

export function lazyData({ uploader, series }: Video) {
  return { owner: { id: uploader.id, nickname: uploader.name }, ranking: null, series, waku: null };
}

export type WatchData = ReturnType<typeof v4Shape> | ReturnType<typeof oldShape>;

function v4Shape(video: Video, threadKey: string) {
  const threads = threadsOf(video).map((thread) => ({ ...thread, isPostTarget: thread.fork === 0 }));
  const layers = layersOf(video).map(({ threadIds, ...layer }) => ({
    ...layer,
    components: threadIds.map(({ id, ...forks }) => ({ threadId: id, ...forks })),
  }));
  return {
    ...sharedFields(video),
    tags: tagsOf(video),
    lazy: { authKey: "stand-in" },
    metadata: {
      jsonLd: { owner: { id: String(video.uploader.id), type: "user", name: video.uploader.name } },
    },
    comment: { ...commentFields(video, threadKey), threads, layers },
  };
}

export function oldShape(video: Video, threadKey: string) {
  const threads = threadsOf(video).map((thread) => ({ ...thread, isDefaultPostTarget: thread.fork === 0 }));
  return {
    ...sharedFields(video),
    tag: tagsOf(video),
    owner: lazyData(video).owner,
    channel: null,
    series: video.series,
    comment: { ...commentFields(video, threadKey), threads, layers: layersOf(video) },
  };
}

function sharedFields({ id, title, duration, genre, viewerNg }: Video) {
  return {
    client: { watchId: id, watchTrackId: "stand-in_0" },
    video: {
      id,
      contentType: id.startsWith("ss") ? "short" : "long",
      title,
      description: "テスト用の動画です。<br>",
      duration,
    },
    genre: {
      key: genre ?? "none",
      label: genre ? (GENRE_LABELS[genre] ?? genre) : "未設定",
      isImmoral: false,
      isDisabled: false,
      isNotSet: genre === null,
    },
    viewer: viewerNg && { id: 1, nickname: "視聴者", isPremium: false },
  };
}

function tagsOf(video: Video) {
  return { items: video.tags.map((name) => ({ name, isLocked: false })) };
}

function threadsOf(video: Video) {
  return video.reply.data.threads.map(({ id, fork }) => ({
    id: Number(id),
    fork: FORK_NUMBERS[fork] ?? 9,
    forkLabel: fork,
    videoId: video.id,
    isOwnerThread: fork === "owner",
    label: video.threadLabels[id] ?? (fork === "main" ? "default" : fork),
  }));
}

function layersOf(video: Video) {
  return [false, true].map((isTranslucent, index) => ({
    index,
    isTranslucent,
    threadIds: threadsOf(video)
      .filter(({ forkLabel }) => video.translucentForks.includes(forkLabel) === isTranslucent)
      .map(({ id, fork, forkLabel }) => ({ id, fork, forkLabel })),
  }));
}

export function ngList(entries: ViewerNg[]) {
  const items = entries.map((entry) => ({ ...entry, registeredAt: "2026-01-01T00:00:00+09:00" }));
  return { revision: 1, count: items.length, items };
}

function commentFields({ reply, ngScoreDisabled, ownerNg, viewerNg }: Video, threadKey: string) {
  const targets = reply.data.threads.map(({ id, fork }) => ({ id: String(id), fork }));
  return {
    ng: {
      ngScore: { isDisabled: ngScoreDisabled },
      owner: ownerNg,
      viewer: viewerNg && ngList(viewerNg),
    },
    nvComment: { threadKey, server: COMMENT_SERVER, params: { targets, language: "ja-jp" } },
  };
}
