import { KIND_LINES, REACTIONS, TOPIC_LINES } from "../sample/lines.ts";
import { type Broadcast, SEGMENT_MS } from "./broadcast.ts";

const CHAT_EVERY_MS = 350;
const LINES = [
  ...REACTIONS,
  ...TOPIC_LINES.cooking,
  ...TOPIC_LINES.games,
  ...Object.values(KIND_LINES).flat(),
];

/** Keeps a broadcast going with the sample videos' model-written lines, for as long as the process runs. */
export function playSample(broadcast: Broadcast): void {
  const anyLine = () => LINES[Math.floor(Math.random() * LINES.length)] ?? "";
  broadcast.history = broadcast.messages(Array.from({ length: 20 }, anyLine));
  setInterval(() => broadcast.say(anyLine()), CHAT_EVERY_MS);
  setInterval(() => broadcast.advance(), SEGMENT_MS);
}
