import { randomBytes } from "node:crypto";
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, type Page } from "@playwright/test";
import { preview } from "vite";
import { findChromium } from "../support/chromium.ts";
import { spread } from "./numbers.ts";

declare global {
  interface Window {
    classify(texts: string[]): Promise<unknown>;
  }
}

/** A whole video would take minutes a round, so each round times this many of its comments. */
const SAMPLE = 80;
const TUNED_BATCH = 16;

/** transformers.js, its WASM, and a BERT-base with our tokenizer, which gives it fewer tokens than its own would. */
async function writeSite(): Promise<string> {
  const root = await mkdtemp(join(tmpdir(), "komefurui-stock-"));
  const model = join(root, "models/bert-base");
  await cp(fileURLToPath(new URL("stock", import.meta.url)), model, { recursive: true });
  const { weight_bytes } = JSON.parse(await readFile(join(model, "config.json"), "utf8"));
  await writeFile(join(model, "onnx/model_quantized.onnx_data"), randomBytes(weight_bytes));
  for (const file of ["tokenizer.json", "tokenizer_config.json"]) {
    await cp(new URL(`../../models/komefurui/${file}`, import.meta.url), join(model, file));
  }
  const library = createRequire(import.meta.url).resolve("@huggingface/transformers");
  await symlink(dirname(library), join(root, "library"), "junction");
  await symlink(dirname(createRequire(library).resolve("onnxruntime-web")), join(root, "ort"), "junction");
  await writeFile(join(root, "index.html"), "<!doctype html>");
  return root;
}

function load(page: Page, threads: number): Promise<number> {
  return page.evaluate(
    async ({ threads, url }) => {
      const { env, pipeline } = await import(url);
      Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, useBrowserCache: false });
      const build = "/ort/ort-wasm-simd-threaded.asyncify";
      Object.assign(env.backends.onnx.wasm, {
        numThreads: threads,
        wasmPaths: { mjs: `${build}.mjs`, wasm: `${build}.wasm` },
      });
      const start = performance.now();
      window.classify = await pipeline("text-classification", "bert-base", { dtype: "q8", device: "wasm" });
      return performance.now() - start;
    },
    { threads, url: "/library/transformers.min.js" },
  );
}

function inBatches(texts: readonly string[], size: number): string[][] {
  return Array.from({ length: Math.ceil(texts.length / size) }, (_, i) =>
    texts.slice(i * size, (i + 1) * size),
  );
}

/** Comments a second. */
function rate(page: Page, batches: string[][]): Promise<number> {
  return page.evaluate(async (batches) => {
    const start = performance.now();
    for (const batch of batches) await window.classify(batch);
    return (1000 * batches.flat().length) / (performance.now() - start);
  }, batches);
}

export interface Stock {
  threads: number;
  batchSize: number;
  /** The fastest of its loads. */
  loadMs: number;
  /** Comments a second, fed in arrival order. */
  rate(texts: readonly string[]): Promise<number>;
  /** The same model, fed each distinct text once in batches sorted by length. */
  tunedRate(texts: readonly string[]): Promise<number>;
  close(): Promise<void>;
}

/** Starts the pipeline that a developer would reach for, at the thread count and batch size that suit it best. */
export async function startStock(texts: readonly string[], cores: number): Promise<Stock> {
  const root = await writeSite();
  const headers = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  };
  const server = await preview({
    configFile: false,
    logLevel: "error",
    appType: "mpa",
    build: { outDir: root },
    preview: { host: "127.0.0.1", port: 0, headers },
  });
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });

  const trials = [];
  for (const threads of new Set([1, Math.min(cores, 4)])) {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    const loadMs = await load(page, threads);
    await rate(page, inBatches(spread(texts, 8), 1));
    for (const batchSize of [1, 4, 16]) {
      trials.push({
        page,
        threads,
        batchSize,
        loadMs,
        rate: await rate(page, inBatches(spread(texts, 32), batchSize)),
      });
    }
  }
  const best = trials.reduce((a, b) => (b.rate > a.rate ? b : a));
  const mostThreads = trials.at(-1) ?? best;

  return {
    threads: best.threads,
    batchSize: best.batchSize,
    loadMs: Math.min(...trials.map(({ loadMs }) => loadMs)),
    rate: (all) => rate(best.page, inBatches(spread(all, SAMPLE), best.batchSize)),
    async tunedRate(all) {
      const sorted = [...new Set(all)].sort((a, b) => a.length - b.length);
      // Starting half a stride in keeps the sample from favouring the shortest texts.
      const batches = inBatches(sorted, TUNED_BATCH);
      const sample = spread(batches.slice(Math.floor(batches.length / 16)), 8);
      return ((await rate(mostThreads.page, sample)) * all.length) / sorted.length;
    },
    async close() {
      await browser.close();
      await server.close();
      await rm(root, { recursive: true });
    },
  };
}
