import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BrowserContext, chromium, expect, type Page, type Worker } from "@playwright/test";
import type { StandInSite } from "../site/index.ts";
import { findChromium } from "./chromium.ts";
import { WatchPage } from "./watch-page.ts";

export const BUILT_EXTENSION = fileURLToPath(new URL("../../dist/chrome", import.meta.url));

export const FIRST_RUN_PAGE = "src/welcome/index.html";
export const OPTIONS_PAGE = "src/options/index.html";

export interface LaunchOptions {
  site: StandInSite;
  /** The profile's folder. By default a temporary one. */
  profile?: string;
  extension?: string;
  /** The browser's UI language. By default the system's. */
  language?: "ja" | "en";
  headless?: boolean;
  args?: string[];
}

/** A running Chromium with the extension loaded, which can reach the stand-in site and nothing else. */
export interface Session {
  context: BrowserContext;
  page: Page;
  watch: WatchPage;
  extensionId: string;
  serviceWorker(): Promise<Worker>;
  /** Opens one of the extension's pages in a window of its own, so the watch page stays visible. */
  openExtensionPage(path: string): Promise<Page>;
  openPopup(): Promise<Page>;
}

/** Loads the extension, and keeps the browser off the network. */
export function chromiumArgs(extension: string): string[] {
  return [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    `--disable-extensions-except=${extension}`,
    `--load-extension=${extension}`,
  ];
}

export async function launch(options: LaunchOptions): Promise<Session> {
  const { site, profile = "", extension = BUILT_EXTENSION, language, headless = true, args = [] } = options;
  const manifestPath = join(extension, "manifest.json");
  if (!existsSync(manifestPath)) throw new Error(`There is no extension in ${extension}. Run npm run build.`);
  const manifest = JSON.parse(await readFile(manifestPath, "utf8"));

  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    headless,
    // Viewers have it, and the extension must survive it.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
    viewport: headless ? { width: 1280, height: 720 } : null,
    ...(language && { locale: language, env: { ...process.env, LANGUAGE: language } }),
    args: [...chromiumArgs(extension), ...(language ? [`--lang=${language}`] : []), ...args],
  });
  await serve(site, context);

  const serviceWorker = async () => context.serviceWorkers()[0] ?? context.waitForEvent("serviceworker");
  const extensionId = new URL((await serviceWorker()).url()).host;
  await closeFirstRunPage(context);
  const page = context.pages().find((open) => open.url() === "about:blank") ?? (await context.newPage());

  const openExtensionPage = async (path: string) => {
    const marker = `about:blank#${crypto.randomUUID()}`;
    const devtools = await context.newCDPSession(page);
    const [opened] = await Promise.all([
      context.waitForEvent("page", (candidate) => candidate.url() === marker),
      devtools.send("Target.createTarget", { url: marker, newWindow: true }),
    ]);
    await devtools.detach();
    await opened.goto(new URL(path, `chrome-extension://${extensionId}/`).href);
    return opened;
  };
  const openPopup = () => openExtensionPage(manifest.action.default_popup);
  return {
    context,
    page,
    watch: new WatchPage(page),
    extensionId,
    serviceWorker,
    openExtensionPage,
    openPopup,
  };
}

/** Chromium installs the extension anew on every launch, and that opens this page over all others. */
async function closeFirstRunPage(context: BrowserContext): Promise<void> {
  const find = () => context.pages().find((page) => page.url().endsWith(FIRST_RUN_PAGE));
  await expect.poll(find, { message: "the first-run page", timeout: 30_000, intervals: [50] }).toBeDefined();
  await find()?.close();
}

/** Answers every web request of the context from the stand-in. */
export async function serve(site: StandInSite, context: BrowserContext): Promise<void> {
  await context.route(/^https?:/, async (route, request) => {
    const outcome = await site.handle({
      method: request.method(),
      url: request.url(),
      headers: request.headers(),
      body: request.postData() ?? undefined,
    });
    await (outcome === "abort" ? route.abort() : route.fulfill(outcome));
  });
}
