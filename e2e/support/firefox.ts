import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import type { StandInSite } from "../site/index.ts";
import { findOnPath } from "./chromium.ts";

const BUILT_EXTENSION = fileURLToPath(new URL("../../dist/firefox", import.meta.url));
/** Firefox gives each install a random origin unless it is told one. */
const ORIGIN = "5b1f6c1e-0d7a-4c53-8a44-6d0f3f1c2b90";

export const FIREFOX_POPUP = `moz-extension://${ORIGIN}/src/popup/index.html`;

/** Playwright cannot load an extension into Firefox, so Puppeteer drives it. */
export async function launchFirefox(prefs: Record<string, unknown> = {}): Promise<Browser> {
  const executablePath = process.env.KOMEFURUI_FIREFOX ?? findOnPath(["firefox-esr", "firefox"]);
  if (!executablePath)
    throw new Error("No Firefox was found. Install it, or set KOMEFURUI_FIREFOX to its path.");
  const manifest = JSON.parse(await readFile(`${BUILT_EXTENSION}/manifest.json`, "utf8"));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
    // For the live stand-in's certificate.
    acceptInsecureCerts: true,
    // Lets the driver open the extension's own pages.
    args: ["--remote-allow-system-access"],
    extraPrefsFirefox: {
      "extensions.webextensions.uuids": JSON.stringify({
        [manifest.browser_specific_settings.gecko.id]: ORIGIN,
      }),
      "intl.locale.requested": "en-US",
      "media.autoplay.default": 0,
      "network.dns.disabled": true,
      ...prefs,
    },
  });
  await browser.installExtension(BUILT_EXTENSION);
  return browser;
}

/** A new tab whose every request is answered by the stand-in. */
export async function standInTab(browser: Browser, site: StandInSite): Promise<Page> {
  const page = await browser.newPage();
  await page.setRequestInterception(true);
  page.on("request", async (request) => {
    if (!request.url().startsWith("http")) return;
    const outcome = await site.handle({
      method: request.method(),
      url: request.url(),
      headers: request.headers(),
      body: request.method() === "POST" ? await request.fetchPostData() : undefined,
    });
    await (outcome === "abort" ? request.abort() : request.respond(outcome));
  });
  return page;
}
