export const TOPICS = [
  "politics",
  "cooking",
  "animals",
  "trains",
  "sports",
  "games",
  "anime",
  "music",
] as const;
export type Topic = (typeof TOPICS)[number];

/** What a viewer can switch: a topic, or "other" for the comments on which the model abstains. */
export const TOPIC_GROUPS = [...TOPICS, "other"] as const;
export type TopicGroup = (typeof TOPIC_GROUPS)[number];

export const TOXIC_KINDS = ["abuse", "rude", "sexual"] as const;
export const KINDS = [
  ...TOXIC_KINDS,
  "innuendo",
  "feud",
  "spoiler",
  "gripe",
  "soapbox",
  "opinion",
  "chatter",
] as const;
export type Kind = (typeof KINDS)[number];

/** What a comment is about or does, in finer terms than its topic. None of them is a fault. */
export const SORTS = [
  "source",
  "voice",
  "otherwork",
  "drawing",
  "song",
  "staff",
  "narou",
  "realworld",
  "service",
  "shipping",
  "body",
  "myself",
  "revisit",
  "reply",
  "trivia",
  "lore",
  "predict",
  "nitpick",
  "backseat",
  "question",
  "praise",
  "adore",
  "dislike",
  "crying",
  "greeting",
  "cue",
  "inmu",
  "nanj",
  "skit",
  "lyrics",
  "scream",
  "laugh",
] as const;
export type Sort = (typeof SORTS)[number];

export const STRICTNESS_LEVELS = ["lenient", "normal", "strict"] as const;
export type Strictness = (typeof STRICTNESS_LEVELS)[number];

/** Comments that nobody typed on this video: one-tap phrases, the site's AI, threads quoted from elsewhere. */
export const SOURCES = ["easy", "ai", "quoted"] as const;
export type Source = (typeof SOURCES)[number];
