import { chmod } from "node:fs/promises";
import { defineConfig } from "vite";
import project from "./package.json" with { type: "json" };

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  // npx makes the command executable only when it first links it, not after each build.
  plugins: [{ name: "executable", closeBundle: () => chmod(project.bin.komefurui, 0o755) }],
  build: { ssr: "src/cli/komefurui.ts", outDir: "dist/cli", target: "node20" },
});
