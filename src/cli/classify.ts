import type { Row } from "../core/row.ts";
import { flaggedKinds, isToxicKind, sortsByName } from "../core/scores.ts";
import { createDecoder } from "../files/decode.ts";
import { MAX_TEXT_LENGTH, THRESHOLDS } from "../inference/config.ts";
import type { Depth } from "../inference/reader.ts";
import { judgeInFull } from "../judge/judge.ts";
import { siteComment } from "../niconico/comment.ts";
import { DEFAULT_PROFILE } from "../settings/active-profile.ts";
import { localEngine } from "./engine.ts";
import { toJson } from "./escapes.ts";
import { print } from "./write.ts";

/** A line this long is no comment, and reading on would only fill the memory. */
const MAX_LINE_LENGTH = 1024 * MAX_TEXT_LENGTH;

/** Yields whichever whole lines have arrived: big batches from a file, and prompt answers to a program. */
async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const decode = createDecoder();
  let rest = "";
  let hasLineFeeds = false;
  for await (const chunk of input) {
    const lines = (rest + decode(chunk, { stream: true })).split(/\r?\n/);
    rest = lines.pop() ?? "";
    if (rest.length > MAX_LINE_LENGTH) throw new Error(`a line is longer than ${MAX_LINE_LENGTH} characters`);
    hasLineFeeds ||= lines.length > 0;
    yield lines;
  }
  rest += decode();
  // A lone carriage return ends a line only where nothing else does, so one inside a comment shifts no answer.
  if (rest !== "") yield hasLineFeeds ? [rest] : rest.replace(/\r$/, "").split("\r");
}

function toLine({ comment: { text }, reading: { scores, extras } }: Row): string {
  const found = scores ? flaggedKinds(scores, THRESHOLDS.normal) : [];
  const flagged = found.some(isToxicKind) ? ["toxic", ...found] : found;
  const { topic, confidence, abstain, topics, kinds } = scores ?? {};
  const more = extras && {
    sorts: scores && sortsByName(scores),
    ...extras,
    value: found.includes("opinion") ? extras.value : null,
  };
  return `${toJson({ text, topic, confidence, abstain, topics, kinds, flagged, ...more })}\n`;
}

/** One comment a line in, one JSON object a line out. A blank line is a comment too, so lines stay paired. */
export async function classify({ depth, all }: { depth: Depth; all?: boolean }): Promise<void> {
  const options = {
    engine: localEngine(depth),
    profile: DEFAULT_PROFILE,
    wanted: all ? (["scores", "sorts", "extras"] as const) : (["scores"] as const),
    areUnrelated: true,
  };
  for await (const texts of readLines(process.stdin)) {
    const comments = texts.map((text) => siteComment({ text }));
    const rows = await judgeInFull(comments, options);
    if (!(await print(process.stdout, rows.map(toLine).join("")))) return;
  }
}
