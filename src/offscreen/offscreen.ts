// The engine: the model workers and the rules worker, shared by every tab.
import pLimit from "p-limit";
import browser from "webextension-polyfill";
import { background } from "../messages/background.ts";
import { ENGINE_PORT, type EngineApi, type StatusListener } from "../messages/engine.ts";
import { connect, notify } from "../messages/rpc.ts";
import { runtimeChannel } from "../messages/runtime-channel.ts";
import { ModelPool } from "./model-pool.ts";
import { RulesHost } from "./rules-host.ts";

/** With no Nicovideo tab for this long, the document closes and the model's memory goes with it. */
const IDLE_MS = 3 * 60_000;

const models = new ModelPool();
const rules = new RulesHost();
/** One at a time, so that an older setup never replaces a newer one. */
const setups = pLimit(1);
let wasEnabled = false;

const api: EngineApi = {
  reloadSetup: () =>
    setups(async () => {
      const { rules: json, enabled, ...setup } = await background().readEngineSetup();
      // Switching off frees the memory. The try box may still start the engine afterwards.
      if (wasEnabled && !enabled) close();
      wasEnabled = enabled;
      models.setUp(setup);
      rules.setRules(json);
      return { hasRules: json !== "[]" };
    }),
  read: (texts, model) => models.read(texts, model),
  countCachedTexts: () => models.countCachedTexts(),
  match: (comments, video) => rules.match(comments, video),
};

let clients = 0;
let idleTimer = setTimeout(close, IDLE_MS);

browser.runtime.onConnect.addListener((port) => {
  if (port.name !== ENGINE_PORT) return;
  clients++;
  clearTimeout(idleTimer);
  const channel = runtimeChannel(port);
  const client = connect<StatusListener>(channel, api);
  const unsubscribe = models.status.subscribe((status) => notify(client.setStatus(status)));
  channel.closed.addEventListener("abort", () => {
    unsubscribe();
    if (--clients === 0) idleTimer = setTimeout(close, IDLE_MS);
  });
});
