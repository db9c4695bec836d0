import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import browser from "webextension-polyfill";
import { count } from "../core/counts.ts";
import { THRESHOLDS } from "../inference/config.ts";
import { background } from "../messages/background.ts";
import { connect, notify } from "../messages/rpc.ts";
import { runtimeChannel } from "../messages/runtime-channel.ts";
import { type DetailName, type PopupApi, type TabApi, type TabView, VIEW_PORT } from "../messages/view.ts";
import { profileFor } from "../settings/active-profile.ts";
import { detailsOf } from "./details.ts";
import type { Feed } from "./feed.ts";
import { engine, profileOn, settings } from "./state.ts";

/** A broadcast's newest comments are always unread. Reporting so few would only make the popup flicker. */
const LIVE_LAG = 200;

/** Keeps the toolbar icon true to this tab, and notes its problems for the diagnostics report. */
export function reportToBadge(feed: Feed): void {
  const hidden = computed(() => {
    const { rows = [], earlier } = feed.judged.value ?? {};
    return (
      rows.filter(({ verdict }) => verdict.hidden).length + (earlier ? earlier.total - earlier.shown : 0)
    );
  });
  const profile = profileOn(feed.video);
  const state = computed(() => {
    if (!profile.value) return "off";
    return feed.problem.value ? "failed" : "on";
  });
  const send = () => notify(background().showBadge({ hidden: hidden.value, state: state.value }));
  effect(send);
  const cause = computed(() => feed.problem.value?.cause);
  effect(() => {
    if (cause.value) notify(background().noteProblem(cause.value));
  });
  // The browser clears the badge on leaving a page, and does not restore it with the page.
  addEventListener("pageshow", ({ persisted }) => persisted && send());
}

/** Pushes this tab's view to each open popup. Returns how many are open. Counts cost nothing until then. */
export function reportToPopups(feed: Feed, openList: () => void): ReadonlySignal<number> {
  const profile = computed(() => profileFor(settings.value, feed.video.value));
  const view = computed((): TabView => {
    const judged = feed.judged.value;
    return {
      page: feed.page.value,
      lull: feed.lull?.value,
      video: feed.video.value,
      engine: engine.status.value,
      problem: feed.problem.value,
      counts: judged && count(judged.rows, THRESHOLDS[profile.value.strictness], judged.earlier),
    };
  });

  const openPopups = signal(0);
  browser.runtime.onConnect.addListener((port) => {
    if (port.name !== VIEW_PORT) return;
    openPopups.value++;
    const wanted = signal<DetailName | undefined>(undefined);
    const channel = runtimeChannel(port);
    const api: TabApi = {
      wantDetail: (name) => {
        wanted.value = name;
      },
      openList: () => void openList(),
    };
    const popup = connect<PopupApi>(channel, api);
    const stop = effect(() => {
      // The popup counts kinds and topics, on a paused video too.
      if (settings.value.enabled) feed.read("scores");
      if (wanted.value === "sorts" && settings.value.enabled) feed.read("sorts");
      const details = detailsOf(feed, wanted.value, profile.value, view.value.counts);
      if (details.unread) feed.read("extras");
      if (feed.page.value === "live" && details.unread && details.unread < LIVE_LAG) details.unread = 0;
      notify(popup.showView({ ...view.value, ...details }));
    });
    channel.closed.addEventListener("abort", () => {
      stop();
      openPopups.value--;
    });
  });
  return openPopups;
}
