import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import browser from "webextension-polyfill";
import { count } from "../core/counts.ts";
import { THRESHOLDS } from "../inference/config.ts";
import { tellBackground } from "../messages/background.ts";
import { onPortEnd } from "../messages/ports.ts";
import { type DetailName, type TabView, VIEW_PORT, type ViewCommand } from "../messages/view.ts";
import { activeProfile, profileForGenre } from "../settings/schema.ts";
import { detailsOf } from "./details.ts";
import type { Feed, Tools } from "./feed.ts";

/** A broadcast's newest comments are always unread. Reporting so few would only make the popup flicker. */
const LIVE_LAG = 200;

/** Keeps the toolbar icon true to this tab, and notes its problems for the diagnostics report. */
export function reportToBadge(feed: Feed, { settings }: Tools): void {
  const hidden = computed(() => {
    const { verdicts = [], earlier } = feed.judged.value ?? {};
    return verdicts.filter(({ hidden }) => hidden).length + (earlier ? earlier.total - earlier.shown : 0);
  });
  const state = computed(() => {
    if (!activeProfile(settings.value, feed.video.value)) return "off";
    return feed.problem.value ? "failed" : "on";
  });
  // It fails only once the extension has been updated or removed, and then there is no icon to update.
  const send = () =>
    void tellBackground({ type: "badge", hidden: hidden.value, state: state.value }).catch(() => {});
  effect(send);
  const cause = computed(() => feed.problem.value?.cause);
  effect(() => {
    if (cause.value) tellBackground({ type: "problem", cause: cause.value }).catch(() => {});
  });
  // The browser clears the badge on leaving a page, and does not restore it with the page.
  addEventListener("pageshow", ({ persisted }) => persisted && send());
}

/** Pushes this tab's view to each open popup. Returns how many are open. Counts cost nothing until then. */
export function reportToPopups(
  feed: Feed,
  { settings, engine }: Tools,
  openList: () => void,
): ReadonlySignal<number> {
  const thresholds = computed(
    () => THRESHOLDS[profileForGenre(settings.value, feed.video.value?.genre).strictness],
  );
  const view = computed((): TabView => {
    const judged = feed.judged.value;
    return {
      page: feed.page.value,
      video: feed.video.value,
      engine: engine.status.value,
      problem: feed.problem.value,
      counts:
        judged && count(judged.comments, judged.verdicts, judged.scores, thresholds.value, judged.earlier),
      lateChanges: feed.lateChanges.value,
    };
  });

  const openPopups = signal(0);
  browser.runtime.onConnect.addListener((port) => {
    if (port.name !== VIEW_PORT) return;
    openPopups.value++;
    const wanted = signal<DetailName | undefined>(undefined);
    const stop = effect(() => {
      const details = detailsOf(feed, wanted.value, thresholds.value);
      if (details.unread) feed.readExtras();
      if (feed.page.value === "live" && details.unread && details.unread < LIVE_LAG) details.unread = 0;
      port.postMessage({ ...view.value, ...details });
    });
    port.onMessage.addListener((message) => {
      const command = message as ViewCommand;
      if (command.type === "wantDetail") wanted.value = command.name;
      else if (command.type === "openList") openList();
      else feed.applyLateScores();
    });
    onPortEnd(port, () => {
      stop();
      openPopups.value--;
    });
  });
  return openPopups;
}
