// tsx scripts/context-rows.ts FOLDER MODEL: what the judge gives the context stage for each text, for its trainer.
// Reads texts.json in FOLDER, and writes rows.f32: each text's row with BERT, and then its row without.
import { appendFileSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { loadModels } from "../src/inference/models.ts";
import { NODE_PLATFORM } from "../src/inference/node-platform.ts";
import { Reader } from "../src/inference/reader.ts";
import { Readings } from "../src/judge/readings.ts";
import { findWords } from "../src/judge/worded.ts";
import { siteComment } from "../src/niconico/comment.ts";

/** Few enough to stay in the reader's cache between the fast layer and BERT. */
const SLICE = 5000;

const [folder = ".", model = "."] = process.argv.slice(2);
const texts: string[] = JSON.parse(readFileSync(join(folder, "texts.json"), "utf8"));
const words = texts.flatMap((text) => findWords([siteComment({ text })], []).map(({ words }) => words));
const models = await loadModels({ ...NODE_PLATFORM, read: (path) => readFile(join(model, path)) });

async function rowsOf(some: string[], reader: Reader): Promise<Float32Array[]> {
  const readings = new Readings(reader, new AbortController().signal, () => {});
  await readings.read(some, "draft");
  await readings.read(some, "scores");
  return some.map((text) => readings.columnsOf(text) as Float32Array);
}

for (let start = 0; start < words.length; start += SLICE) {
  const some = words.slice(start, start + SLICE);
  // One reader serves both depths, so the fast layer reads each text once.
  const reader = new Reader(models, "fast");
  const light = await rowsOf(some, reader);
  reader.depth = "stack";
  const full = await rowsOf(some, reader);
  const values = full.flatMap((row, at) => [...row, ...(light[at] as Float32Array)]);
  appendFileSync(join(folder, "rows.f32"), Buffer.from(Float32Array.from(values).buffer));
}
