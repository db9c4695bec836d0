import { type ReadonlySignal, signal } from "@preact/signals-core";
import browser from "webextension-polyfill";
import { isFromNewerVersion, readStored, type StoredValues, toStored } from "./formats.ts";

class NewerFormatError extends Error {
  override name = "NewerFormatError";
  override message = "The stored data was written by a newer version of Komefurui.";
}

export interface Watched<Value> {
  /** Holds the defaults until `loaded` settles, and if storage cannot be read. */
  current: ReadonlySignal<Value>;
  loaded: Promise<void>;
  /** Lets a writer see its own write at once: the change event may come later. */
  reload(): Promise<void>;
}

/** Follows a stored value as any context changes it. */
export function watchStored<Key extends keyof StoredValues>(key: Key): Watched<StoredValues[Key]> {
  const current = signal(readStored(key, undefined));
  browser.storage.local.onChanged.addListener((changes) => {
    const change = changes[key];
    if (change) current.value = readStored(key, change.newValue);
  });
  const reload = () =>
    browser.storage.local.get(key).then((stored) => {
      current.value = readStored(key, stored[key]);
    }, console.error);
  // A page in the back/forward cache hears of no changes.
  addEventListener("pageshow", ({ persisted }) => persisted && reload());
  return { current, loaded: reload(), reload };
}

/** Replaces everything in one write, so that a failure changes nothing. Resolves with what was there. */
export function replaceStored(change: (old: StoredValues) => StoredValues): Promise<StoredValues> {
  return navigator.locks.request("settings", () =>
    navigator.locks.request("rules", async () => {
      const stored = await browser.storage.local.get(["settings", "rules"]);
      if (Object.values(stored).some(isFromNewerVersion)) throw new NewerFormatError();
      const old = {
        settings: readStored("settings", stored.settings),
        rules: readStored("rules", stored.rules),
      };
      const { settings, rules } = change(old);
      await browser.storage.local.set({ settings: toStored(settings), rules: toStored(rules) });
      return old;
    }),
  );
}

/** For the extension's own pages, which share the lock: two of them editing at once lose nothing. */
export function updateStored<Key extends keyof StoredValues>(
  key: Key,
  change: (value: StoredValues[Key]) => StoredValues[Key],
): Promise<void> {
  return navigator.locks.request(key, async () => {
    const { [key]: stored } = await browser.storage.local.get(key);
    if (isFromNewerVersion(stored)) throw new NewerFormatError();
    await browser.storage.local.set({ [key]: toStored(change(readStored(key, stored))) });
  });
}
