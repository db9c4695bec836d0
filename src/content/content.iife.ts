// The content script: judges what the page's hook passes over, and reports to the icon and the popup.

import { tellBackground } from "../messages/background.ts";
import { EngineClient } from "../messages/engine-client.ts";
import { LIVE_HOST } from "../niconico/urls.ts";
import { watchStored } from "../settings/store.ts";
import type { Tools } from "./feed.ts";
import { LiveFeed } from "./live-feed.ts";
import { mountOverlay } from "./overlay/index.ts";
import { mountPanel } from "./panel/index.ts";
import { reportToBadge, reportToPopups } from "./report.ts";
import { VideoFeed } from "./video-feed.ts";

/** Firefox unloads an idle background page, and the model with it, even while a port is open. */
const FIREFOX_KEEP_ALIVE_MS = 10_000;

const settings = watchStored("settings");
const rules = watchStored("rules");
const tools: Tools = {
  settings: settings.current,
  rules: rules.current,
  loaded: Promise.all([settings.loaded, rules.loaded]),
  engine: new EngineClient(settings.current, rules.current),
};

const feed = location.hostname === LIVE_HOST ? new LiveFeed(tools) : new VideoFeed(tools);
const openPopups = reportToPopups(feed, tools, mountPanel(feed));
if (feed instanceof VideoFeed)
  mountOverlay({ scene: feed.judged, settings: tools.settings, openPopups, problem: feed.drawingProblem });
void tools.loaded.then(() => {
  if (tools.settings.value.enabled) tools.engine.warm();
  reportToBadge(feed, tools);
});

if (import.meta.env.MODE === "firefox") {
  setInterval(() => tellBackground({ type: "ensureEngine" }), FIREFOX_KEEP_ALIVE_MS);
}
