import browser from "webextension-polyfill";
import { connect } from "../messages/rpc.ts";
import { runtimeChannel } from "../messages/runtime-channel.ts";
import { CHECK_PORT, type CheckApi, type TabCheck } from "../messages/tab-check.ts";
import { findEmbeddedData } from "../niconico/live-program.ts";
import { PLAYER_SELECTORS } from "../niconico/player.ts";
import { SLIDER } from "../niconico/seek-bar.ts";
import { entryIds, findActiveEntry } from "../niconico/shorts.ts";
import { isShortsPage, LIVE_HOST } from "../niconico/urls.ts";
import type { Feed } from "./feed.ts";
import { seen } from "./seen.ts";

function countElements(): TabCheck["selectors"] {
  if (location.hostname === LIVE_HOST) return { embeddedData: findEmbeddedData() === undefined ? 0 : 1 };
  const player = Object.fromEntries(
    Object.entries({ ...PLAYER_SELECTORS, seekBar: SLIDER }).map(([name, selector]) => [
      name,
      document.querySelectorAll(selector).length,
    ]),
  );
  if (!isShortsPage(location)) return player;
  return { ...player, shortsEntries: entryIds().length, activeEntry: findActiveEntry() ? 1 : 0 };
}

/** Tells the diagnostics page how well this page fits what we know of the site. */
export function answerChecks(feed: Feed): void {
  const api: CheckApi = {
    check: () => ({
      page: isShortsPage(location) ? "shorts" : feed.page.value,
      hookSaw: seen.hookSaw,
      watchData: location.hostname === LIVE_HOST ? undefined : seen.watchData,
      selectors: countElements(),
      comments: feed.judged.value?.rows.length ?? 0,
      problem: feed.problem.value?.cause ?? null,
    }),
  };
  browser.runtime.onConnect.addListener((port) => {
    if (port.name === CHECK_PORT) connect(runtimeChannel(port), api);
  });
}
