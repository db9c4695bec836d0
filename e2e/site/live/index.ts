export { HISTORY_URL, SEGMENT_MS, VIEWER } from "./broadcast.ts";
export { type ChatDraft, chatMessage, encodeHistory, encodeSegment } from "./frames.ts";
export { playSample } from "./sample.ts";
export { LIVE_URL, LiveServer, PROGRAM_ID, PROGRAM_TAG } from "./server.ts";
