import { type Burst, type Flood, findFloods, floodKey } from "./floods.ts";
import { withLatest } from "./group.ts";
import { coverLive } from "./live-coverage.ts";
import { NO_PAST, REMEMBERED } from "./past.ts";
import { rank } from "./ranking.ts";
import { isUndecided, type Pending, type Step } from "./step.ts";
import { hide } from "./verdict.ts";

const applyCoverage: Step = (undecided, { profile: { coverage }, video, past }) => {
  if (coverage >= 100 && !past) return undefined;
  const scored = undecided.flatMap((entry) => {
    const { scores } = entry.reading;
    return scores ? { entry, comment: entry.comment, scores } : [];
  });
  const live = past && coverLive(scored, coverage / 100, video?.topic, past.coverage);
  const dropped =
    live?.dropped ?? rank(scored, video?.topic).slice(Math.round((scored.length * coverage) / 100));
  for (const { entry } of dropped) entry.verdict = hide("coverage");
  return live && { coverage: live.next };
};

/** Counts each flood on its first surviving copy. */
function markSurvivors(floods: readonly Flood<Pending>[], survivors: readonly Pending[]): void {
  const byComment = new Map(survivors.map((entry) => [entry.comment, entry]));
  const copies = new Map<Pending, number>();
  for (const { kept, excess } of floods) {
    const first = kept.map((comment) => byComment.get(comment)).find(Boolean);
    if (first) copies.set(first, (copies.get(first) ?? 1) + excess.length);
  }
  for (const [entry, count] of copies) entry.verdict = { hidden: false, reason: "kept", copies: count };
}

/** Thins one poster's repeats, then everyone's copies, and applies coverage to the rest. */
export const thin: Step = (undecided, situation) => {
  const { repeatLimit, floodLimit, floodWindowSeconds } = situation.profile;
  const earlier = (situation.past ?? NO_PAST).bursts;
  const bursts = new Map<string, Burst>();
  const thinCopies = (limit: number, among: Pending[], posterOf: (entry: Pending) => string) => {
    const keyOf = (entry: Pending) => `${floodKey(entry.comment.text)}\n${posterOf(entry)}`;
    const found = findFloods(among, { limit, windowMs: floodWindowSeconds * 1000, keyOf }, earlier);
    for (const [key, burst] of found.bursts) bursts.set(key, burst);
    for (const copy of found.floods.flatMap(({ excess }) => excess)) copy.verdict = hide("flood");
    return found.floods;
  };
  // Unknown posters are not one person.
  const byKnownPosters = undecided.filter(({ comment }) => comment.userId !== "");
  const floods = [
    ...thinCopies(repeatLimit, byKnownPosters, ({ comment }) => comment.userId),
    ...thinCopies(floodLimit, undecided.filter(isUndecided), () => ""),
  ];

  const remembered = applyCoverage(undecided.filter(isUndecided), situation);
  if (floods.length > 0) markSurvivors(floods, undecided.filter(isUndecided));
  return { ...remembered, bursts: withLatest(earlier, bursts, REMEMBERED) };
};
