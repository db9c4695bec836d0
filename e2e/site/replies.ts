import type { Reply, WireComment } from "./types.ts";

export type CommentDraft = Partial<WireComment> & { body: string; fork?: string };

/** A /v1/threads reply holding these comments. They default to the main fork, a second apart, a poster each. */
export function makeReply(drafts: CommentDraft[], threadId = "1800000000"): Reply {
  const forks = new Set(["owner", "main", "easy", ...drafts.map((draft) => draft.fork ?? "main")]);
  const threads = [...forks].map((fork) => ({
    id: threadId,
    fork,
    commentCount: 0,
    comments: [] as WireComment[],
  }));
  for (const [index, { fork = "main", ...draft }] of drafts.entries()) {
    const thread = threads.find((candidate) => candidate.fork === fork);
    thread?.comments.push({
      id: `15${threadId.slice(-10)}${String(index).padStart(7, "0")}`,
      no: ++thread.commentCount,
      vposMs: index * 1000,
      commands: fork === "owner" ? [] : ["184"],
      userId: fork === "owner" ? "2" : `nvc:${String(index).padStart(27, "u")}`,
      isPremium: fork === "owner",
      score: 0,
      postedAt: "2026-12-01T21:00:00+09:00",
      nicoruCount: 0,
      nicoruId: null,
      source: "trunk",
      isMyPost: false,
      ...draft,
    });
  }
  return {
    meta: { status: 200 },
    data: { globalComments: [{ id: threadId, count: drafts.length }], threads },
  };
}

export function commentsOf(reply: Reply): (WireComment & { fork: string })[] {
  return reply.data.threads.flatMap(({ fork, comments }) =>
    comments.map((comment) => ({ ...comment, fork })),
  );
}
