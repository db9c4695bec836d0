import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { crx, type ManifestV3Export } from "@crxjs/vite-plugin";
import preact from "@preact/preset-vite";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";
import manifest from "./manifest.json" with { type: "json" };
import project from "./package.json" with { type: "json" };
import { MODEL_FILES } from "./src/inference/config.ts";
import { MODEL_FOLDER, RUNTIME_FOLDER } from "./src/inference/extension-files.ts";

type Browser = "chrome" | "firefox";

/** Firefox has no offscreen documents, no service workers and no cross-origin isolation for extensions. */
function firefoxManifest(): object {
  const { minimum_chrome_version, cross_origin_embedder_policy, cross_origin_opener_policy, ...shared } =
    manifest;
  return {
    ...shared,
    permissions: manifest.permissions.filter((permission) => permission !== "offscreen"),
    background: { scripts: [manifest.background.service_worker], type: "module" },
    browser_specific_settings: {
      gecko: {
        id: "{6f1d3c52-8b0e-4a7d-9c35-2e5b7a4f90d1}",
        strict_min_version: "147.0",
        data_collection_permissions: { required: ["none"] },
      },
    },
  };
}

/** Ships the model and onnxruntime's WASM inside the extension. */
function shipModel(browser: Browser): Plugin {
  const { resolve } = createRequire(import.meta.url);
  // The JSPI build is the smallest one that has WebGPU.
  const runtimeFiles = (browser === "chrome" ? ["", ".jspi"] : [""]).flatMap((build) =>
    ["mjs", "wasm"].map((extension) => `ort-wasm-simd-threaded${build}.${extension}`),
  );
  return {
    name: "ship-model",
    generateBundle() {
      const ship = (fileName: string, path: string) =>
        this.emitFile({ type: "asset", fileName, source: readFileSync(path) });
      for (const file of runtimeFiles) ship(RUNTIME_FOLDER + file, resolve(`onnxruntime-web/${file}`));
      for (const file of Object.values(MODEL_FILES)) ship(MODEL_FOLDER + file, `models/komefurui/${file}`);
    },
  };
}

export default defineConfig(({ mode }) => {
  const browser: Browser = mode === "firefox" ? "firefox" : "chrome";
  const pages = readdirSync("src")
    .map((folder) => `src/${folder}/index.html`)
    .filter((page) => existsSync(page));
  return {
    logLevel: "warn",
    plugins: [
      preact(),
      crx({
        browser,
        manifest: {
          ...(browser === "firefox" ? firefoxManifest() : manifest),
          version: project.version,
        } as ManifestV3Export,
      }),
      shipModel(browser),
    ],
    resolve: { conditions: ["onnxruntime-web-use-extern-wasm", ...defaultClientConditions] },
    worker: { format: "es" },
    build: {
      outDir: `dist/${browser}`,
      target: "es2023",
      modulePreload: false,
      rolldownOptions: { input: pages },
    },
  };
});
