// tsx scripts/context-features.ts FOLDER WIDTH: the context stage's features, for its trainer.
// Reads rows.f32 and scenes.jsonl there, and writes features.f32 and places.i32.
import { closeSync, createReadStream, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { forEachFeatures } from "../src/context/features.ts";
import type { Scene } from "../src/context/scene.ts";

/** A scene whose rows are given by their numbers in rows.f32. */
interface StoredScene extends Omit<Scene, "rows"> {
  rows: number[];
  /** What the trainer calls each comment. */
  places: number[];
}

const [folder = ".", given] = process.argv.slice(2);
const width = Number(given);
const table = new Float32Array(new Uint8Array(readFileSync(join(folder, "rows.f32"))).buffer);
const output = openSync(join(folder, "features.f32"), "w");
const places: number[] = [];

for await (const line of createInterface(createReadStream(join(folder, "scenes.jsonl")))) {
  const scene: StoredScene = JSON.parse(line);
  const rows = scene.rows.map((row) => table.subarray(row * width, (row + 1) * width));
  const steps = forEachFeatures({ ...scene, rows }, (index, features) => {
    places.push(scene.places[index] as number);
    writeSync(output, Float32Array.from(features));
  });
  while (!steps.next().done);
}
closeSync(output);
writeFileSync(join(folder, "places.i32"), Int32Array.from(places));
