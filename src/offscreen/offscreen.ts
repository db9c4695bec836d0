// The engine: one model worker and one rules worker, shared by every tab.
import * as v from "valibot";
import browser from "webextension-polyfill";
import { ENGINE_PORT, type EngineEvent, EngineRequest, type JobEvent } from "../messages/engine.ts";
import { ModelHost } from "./model-host.ts";
import { RulesHost } from "./rules-host.ts";

/** With no Nicovideo tab for this long, the document closes and the model's memory goes with it. */
const IDLE_MS = 3 * 60_000;

const ports = new Set<browser.Runtime.Port>();
const jobOwners = new Map<string, browser.Runtime.Port>();
let idleTimer = setTimeout(close, IDLE_MS);

function deliver(event: JobEvent): void {
  const owner = jobOwners.get(event.id);
  if (event.type === "done" || event.type === "failed") jobOwners.delete(event.id);
  owner?.postMessage(event);
}

const model = new ModelHost(deliver, (status) => {
  for (const port of ports) port.postMessage({ type: "status", status } satisfies EngineEvent);
});
const rules = new RulesHost(deliver);

function handle(request: EngineRequest, port: browser.Runtime.Port): void {
  if (request.type === "cancel") jobOwners.delete(request.id);
  else if ("id" in request) jobOwners.set(request.id, port);

  if (request.type === "rules") rules.setRules(request.json);
  else if (request.type === "match") rules.match(request);
  else model.send(request);
}

browser.runtime.onConnect.addListener((port) => {
  if (port.name !== ENGINE_PORT) return;
  ports.add(port);
  clearTimeout(idleTimer);
  port.postMessage({ type: "status", status: model.status } satisfies EngineEvent);
  port.onMessage.addListener((message) => {
    if (v.is(EngineRequest, message)) handle(message, port);
  });
  port.onDisconnect.addListener(() => {
    ports.delete(port);
    for (const [id, owner] of jobOwners) if (owner === port) handle({ type: "cancel", id }, port);
    if (ports.size === 0) idleTimer = setTimeout(close, IDLE_MS);
  });
});
