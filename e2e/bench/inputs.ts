import { readdirSync, readFileSync } from "node:fs";
import { type CommentDraft, REACTIONS } from "../site/index.ts";

const WRITTEN = new URL("../../models/training/data/written/", import.meta.url);
const VIDEO_MS = 1_440_000;
/** In a typical video 82 % of comments are distinct. */
const REPEAT_EVERY = 5.5;

function timeline(texts: readonly string[]): CommentDraft[] {
  return texts.map((body, index) => ({ body, vposMs: Math.floor((VIDEO_MS * index) / texts.length) }));
}

/** The project's own model-written lines. They are longer and harder than a real video's, for both sides. */
function ownSample(): CommentDraft[] {
  const lines = readdirSync(WRITTEN)
    .flatMap((name) => readFileSync(new URL(name, WRITTEN), "utf8").trim().split("\n"))
    .map((line) => line.split("\t"))
    .filter(([, kinds], index) => kinds === "-" || index % 4 === 0)
    .map(([, , text = ""]) => text);
  // A stride that is prime to the length mixes the topics.
  const mixed = lines.map((_, index) => lines[(index * 7919) % lines.length] ?? "");
  return timeline(
    mixed.map((text, i) => (i % REPEAT_EVERY < 1 ? (REACTIONS[i % REACTIONS.length] ?? "") : text)),
  );
}

/** Videos that are never timed: the project's own lines, each made new by a mark. */
export function warmUpVideos(size: number): CommentDraft[][] {
  const sample = ownSample().slice(0, size);
  return [..."♪☆♡"].map((mark) => sample.map((draft) => ({ ...draft, body: draft.body + mark })));
}

/** Cuts videos of any size out of the given files. */
export class Inputs {
  readonly description: string;
  readonly #files: CommentDraft[][];

  constructor(files: CommentDraft[][]) {
    this.description = files.length > 0 ? `${files.length} comment files` : "model-written sample";
    this.#files = files.length > 0 ? files : [ownSample()];
  }

  get fileCount(): number {
    return this.#files.length;
  }

  /** The round's file from its start, continued with the next files if it is too short. */
  video(size: number, round: number): CommentDraft[] {
    const first = round % this.#files.length;
    const comments = [...this.#files.slice(first), ...this.#files.slice(0, first)].flat();
    return comments.length >= size ? comments.slice(0, size) : this.distinct(size);
  }

  /** Lines that all differ, so that no size gains from repeats: each joins the halves of two comments. */
  distinct(size: number): CommentDraft[] {
    const pool = [...new Set(this.#files.flat().map(({ body }) => body))].map((text) => [...text]);
    const lines = new Set<string>();
    for (let i = 0; lines.size < size && i < pool.length ** 2; i++) {
      const head = pool[(i * 7919) % pool.length] ?? [];
      const tail = pool[(i * 104_729 + Math.floor(i / pool.length) + 1) % pool.length] ?? [];
      lines.add([...head.slice(0, head.length / 2), ...tail.slice(tail.length / 2)].join(""));
    }
    if (lines.size < size) throw new Error(`The files hold too few comments to make ${size} distinct ones.`);
    return timeline([...lines]);
  }
}
