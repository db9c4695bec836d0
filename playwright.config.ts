import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "chromium", testMatch: "*.spec.ts", testIgnore: "firefox.spec.ts" },
    { name: "firefox", testMatch: "firefox.spec.ts" },
  ],
  // Each test runs a browser, a playing video and the model: two at once would starve a small machine.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
});
