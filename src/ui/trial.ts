import type { Kind, TopicGroup } from "../core/categories.ts";
import type { Comment, Video } from "../core/comment.ts";
import { decide } from "../core/decide.ts";
import type { Extras } from "../core/extras.ts";
import { needsExtras } from "../core/profile.ts";
import { flaggedKinds, type Scores } from "../core/scores.ts";
import type { Verdict } from "../core/verdict.ts";
import { READING_THRESHOLDS, THRESHOLDS } from "../inference/config.ts";
import type { EngineClient } from "../messages/engine-client.ts";
import { genreOf } from "../niconico/genres.ts";
import { profileForGenre, type Settings } from "../settings/schema.ts";

export interface Tried {
  text: string;
  verdict: Verdict;
  topic: TopicGroup;
  kinds: Kind[];
}

function plainComment(text: string, no: number): Comment {
  const blank = { thread: "", fork: "main", vposMs: 0, userId: "", ngScore: 0, nicoru: 0, isMine: false };
  return { ...blank, no, text, commands: [] };
}

/** Judges texts as comments on a video of a genre. Coverage and floods need a whole video, so they are off. */
export async function tryTexts(
  texts: readonly string[],
  genre: string | undefined,
  settings: Settings,
  engine: EngineClient,
): Promise<Tried[]> {
  const video: Video = {
    id: "",
    title: "",
    tags: [],
    genre,
    topic: genreOf(genre)?.topic,
    quotedThreads: [],
  };
  const profile = { ...profileForGenre(settings, genre), coverage: 100, floodLimit: 0 };
  const comments = texts.map(plainComment);
  const scores = new Map<string, Scores>();
  const [matches] = await Promise.all([engine.match(comments, video), engine.score(texts, scores)]);
  const extras = { byText: new Map<string, Extras>(), readingThresholds: READING_THRESHOLDS };
  if (needsExtras(profile)) await engine.readExtras(texts, extras.byText);

  const verdicts = decide({ comments, scores, extras, profile, thresholds: THRESHOLDS, video, matches });
  return verdicts.map((verdict, index) => {
    const text = texts[index] ?? "";
    const read = scores.get(text);
    const kinds = read ? flaggedKinds(read, THRESHOLDS[profile.strictness]) : [];
    return { text, verdict, topic: read?.topic ?? "other", kinds };
  });
}
