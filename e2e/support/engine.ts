// Speaks to the extension's ports from its service worker, where no module can be imported: hence Comlink's messages by hand.
import type { Worker } from "@playwright/test";
import type { EngineStatus } from "../../src/messages/engine.ts";
import type { PackedShare } from "../../src/messages/packed-readings.ts";
import type { TabView } from "../../src/messages/view.ts";

export interface EngineAnswer {
  status: EngineStatus;
  /** For each text, the model's columns. */
  scores: number[][];
  /** Before these texts were read. */
  cachedTexts: number;
}

/** Starts the engine as a tab would, waits until its models have loaded, and has it score `texts`. */
export function askEngine(serviceWorker: Worker, texts: string[] = []): Promise<EngineAnswer> {
  return serviceWorker.evaluate(async (texts) => {
    await navigator.locks.request("engine", async () => {
      if (await chrome.offscreen.hasDocument()) return;
      await chrome.offscreen.createDocument({
        url: "src/offscreen/index.html",
        reasons: ["WORKERS"],
        justification: "test",
      });
    });
    const port = chrome.runtime.connect({ name: "engine" });
    const statuses: EngineStatus[] = [];
    port.postMessage({ id: "setUp", type: "APPLY", path: ["reloadSetup"], argumentList: [] });
    await new Promise((resolve) =>
      port.onMessage.addListener(({ argumentList }) => {
        if (argumentList) statuses.push(argumentList[0].value);
        if (statuses.at(-1)?.state === "ready") resolve(null);
      }),
    );
    const answers = [];
    for (const [name, ...values] of [["countCachedTexts"], ["read", texts, "bert"]]) {
      const argumentList = values.map((value) => ({ type: "RAW", value }));
      port.postMessage({ id: name, type: "APPLY", path: [name], argumentList });
      answers.push(
        await new Promise((resolve) =>
          port.onMessage.addListener(({ id, value }) => id === name && resolve(value)),
        ),
      );
    }
    const [cachedTexts, shares] = answers as [number, PackedShare[]];
    port.disconnect();
    const scores: number[][] = [];
    for (const { indices, columns } of shares) {
      const table = [...new Float32Array(Uint8Array.fromBase64(columns).buffer)];
      const width = table.length / indices.length;
      for (const index of indices) scores[index] = table.splice(0, width);
    }
    return { status: statuses.at(-1) as EngineStatus, scores, cachedTexts };
  }, texts);
}

/** Loads the model ahead of a test, so that a busy machine cannot make its first video miss the deadline. */
export async function warmEngine(serviceWorker: Worker): Promise<void> {
  await askEngine(serviceWorker);
}

/** Listens to the first Nicovideo tab as the popup does, and gives its first view in which nothing is late. */
export function settledView(serviceWorker: Worker): Promise<TabView> {
  return serviceWorker.evaluate(async () => {
    const [tab] = await chrome.tabs.query({ url: "https://*.nicovideo.jp/*" });
    const port = chrome.tabs.connect(tab?.id ?? 0, { name: "view" });
    const view = await new Promise<TabView>((resolve) =>
      port.onMessage.addListener(
        ({ argumentList: [{ value }] }) => value.problem?.cause === "late" || resolve(value),
      ),
    );
    port.disconnect();
    return view;
  });
}
