export { type CommentDraft, commentsOf, makeReply } from "./replies.ts";
export { ANIME, ANIME_COMMENTS } from "./sample/anime.ts";
export { COOKING, COOKING_COMMENTS } from "./sample/cooking.ts";
export { KIND_LINES, REACTIONS, TOPIC_LINES } from "./sample/lines.ts";
export { type Outcome, SEARCH_URL, StandInSite, type VideoDraft, watchUrl } from "./site.ts";
export type * from "./types.ts";
