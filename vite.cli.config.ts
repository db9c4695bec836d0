import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  build: { ssr: "src/cli/komefurui.ts", outDir: "dist/cli", target: "node20" },
});
