import type { CommentDraft } from "../replies.ts";
import { KIND_LINES, REACTIONS, TOPIC_LINES } from "./lines.ts";

export const SAMPLE_SECONDS = 120;

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
const COLOURS = ["pink", "cyan", "orange", "yellow"];

/** Scatters lines over a stretch of the video, evenly and the same on every run. */
export function scatter(bodies: string[], fromSecond: number, toSecond: number): CommentDraft[] {
  return bodies.map((body, index) => ({
    body,
    vposMs: Math.round(1000 * (fromSecond + ((index * GOLDEN_RATIO) % 1) * (toSecond - fromSecond))),
    ...(index % 11 === 10 && { commands: ["184", COLOURS[index % COLOURS.length] ?? "white"] }),
  }));
}

export function burst(body: string, count: number, second: number): CommentDraft[] {
  return scatter(Array(count).fill(body), second, second + 3);
}

/** What both samples hold: reactions throughout, and every topic and kind, one of each in the first seconds. */
export function crowd(): CommentDraft[] {
  const groups = [...Object.values(TOPIC_LINES), ...Object.values(KIND_LINES)];
  const openers = groups.flatMap((group) => group.slice(0, 1));
  const others = groups.flatMap((group) => group.slice(1, 6));
  return [
    ...scatter(REACTIONS, 0, 14),
    ...scatter([...REACTIONS, ...REACTIONS, ...REACTIONS], 14, SAMPLE_SECONDS - 4),
    ...scatter(openers, 0.5, 12),
    ...scatter(others, 12, SAMPLE_SECONDS - 4),
    ...burst("うぽつ", 8, 0),
    ...burst("草", 16, 30),
    ...burst("888888", 14, SAMPLE_SECONDS - 8),
    ...scatter(["かわいい", "うぽつ", "すごい", "いいね"], 2, 100).map((draft) => ({
      ...draft,
      fork: "easy",
    })),
    ...scatter(["どうなるのか楽しみですね", "見入ってしまいました"], 9, 90).map((draft) => ({
      ...draft,
      fork: "ai",
    })),
  ];
}

/** One poster's lines, stacked from the top of the screen at one moment. */
export function art(rows: string[], second: number, colour: string): CommentDraft[] {
  return rows.map((body) => ({
    body,
    vposMs: second * 1000,
    commands: ["184", "ca", "ue", "gothic", colour],
    userId: `nvc:${"artist".padEnd(27, "0")}`,
    isPremium: true,
  }));
}
