// tsx scripts/context-rows.ts FOLDER MODELS NAME: what the judge gets from one model, for the context stage's trainer.
// Reads texts.json in FOLDER, and writes rows.f32. MODELS is a model folder, and NAME is fast or bert.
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
const SLICE = 2000;

const [folder = ".", modelFolder = ".", name] = process.argv.slice(2);
const texts: string[] = JSON.parse(readFileSync(join(folder, "texts.json"), "utf8"));
const words = texts.flatMap((text) => findWords([siteComment({ text })], []).map(({ words }) => words));
const models = await loadModels({ ...NODE_PLATFORM, read: (path) => readFile(join(modelFolder, path)) });
const model = name === "bert" ? "bert" : "fast";

for (let start = 0; start < words.length; start += SLICE) {
  const given = words.slice(start, start + SLICE).map((text) => ({ text }));
  const readings = new Readings(new Reader(models), new AbortController().signal, () => {});
  await readings.read(given, "fast");
  await readings.read(given, model);
  const values = given.flatMap((one) => [...(readings.columnsOf(one, model) as Float32Array)]);
  appendFileSync(join(folder, "rows.f32"), Buffer.from(Float32Array.from(values).buffer));
}
