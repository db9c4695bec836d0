// The content script: judges what the page's hook passes over, and reports to the icon and the popup.

import { computed } from "@preact/signals-core";
import { background } from "../messages/background.ts";
import { notify } from "../messages/rpc.ts";
import { LIVE_HOST } from "../niconico/urls.ts";
import { LiveFeed } from "./live-feed.ts";
import { mountOverlay } from "./overlay/index.ts";
import { mountPanel } from "./panel/index.ts";
import { reportToBadge, reportToPopups } from "./report.ts";
import { engine, settings, settingsLoaded } from "./state.ts";
import { answerChecks } from "./tab-check.ts";
import { VideoFeed } from "./video-feed.ts";

/** Firefox unloads an idle background page, and the model with it, even while a port is open. */
const FIREFOX_KEEP_ALIVE_MS = 10_000;

const feed = location.hostname === LIVE_HOST ? new LiveFeed() : new VideoFeed();
const openPopups = reportToPopups(feed, mountPanel(feed));
if (feed instanceof VideoFeed) mountOverlay({ scene: feed.scene, openPopups, problem: feed.drawingProblem });
answerChecks(feed);
void settingsLoaded.then(() => {
  computed(() => settings.value.enabled).subscribe((isOn) => isOn && engine.warm());
  reportToBadge(feed);
});

if (import.meta.env.MODE === "firefox") {
  setInterval(() => settings.value.enabled && notify(background().ensureEngine()), FIREFOX_KEEP_ALIVE_MS);
}
