import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, type Page, type Worker } from "@playwright/test";
import { StandInSite } from "../site/index.ts";
import { warmEngine } from "./engine.ts";
import { BUILT_EXTENSION, launch, type Session } from "./session.ts";
import type { WatchPage } from "./watch-page.ts";

export { expect } from "@playwright/test";

interface Options {
  language: "ja" | "en";
  browserArgs: string[];
  /** Leaves the model unloaded, as it is for the first video of the day. */
  isCold: boolean;
  /** Loads a copy of the built extension, after `edit` has changed it. */
  modifiedExtension: { edit(folder: string): Promise<unknown> } | null;
}

interface Fixtures {
  site: StandInSite;
  /** Closes the browser, if one is open, and starts another on the same profile. */
  restart: () => Promise<Session>;
  session: Session;
  watch: WatchPage;
  extensionId: string;
  serviceWorker: Worker;
  openPopup: () => Promise<Page>;
  openExtensionPage: (path: string) => Promise<Page>;
}

/** Each test gets a fresh profile, browser and stand-in site. */
export const test = base.extend<Options & Fixtures>({
  language: ["en", { option: true }],
  browserArgs: [[], { option: true }],
  isCold: [false, { option: true }],
  modifiedExtension: [null, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: ({}, use) => use(new StandInSite()),

  restart: async ({ site, language, browserArgs, isCold, modifiedExtension }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "komefurui-"));
    const extension = modifiedExtension ? join(folder, "extension") : BUILT_EXTENSION;
    if (modifiedExtension) {
      await cp(BUILT_EXTENSION, extension, { recursive: true });
      await modifiedExtension.edit(extension);
    }
    let session: Session | undefined;
    await use(async () => {
      await session?.context.close();
      session = await launch({
        site,
        profile: join(folder, "profile"),
        extension,
        language,
        args: browserArgs,
      });
      if (!modifiedExtension && !isCold) await warmEngine(await session.serviceWorker());
      return session;
    });
    await session?.context.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  },

  session: async ({ restart }, use) => use(await restart()),
  context: ({ session }, use) => use(session.context),
  page: ({ session }, use) => use(session.page),
  watch: ({ session }, use) => use(session.watch),
  extensionId: ({ session }, use) => use(session.extensionId),
  serviceWorker: async ({ session }, use) => use(await session.serviceWorker()),
  openPopup: ({ session }, use) => use(session.openPopup),
  openExtensionPage: ({ session }, use) => use(session.openExtensionPage),
});
