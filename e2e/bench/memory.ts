import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { StandInSite } from "../site/index.ts";
import { storeSettings } from "../support/extension.ts";
import { launch, type Session } from "../support/session.ts";
import type { Inputs } from "./inputs.ts";
import { repeat } from "./numbers.ts";
import { Rig } from "./rig.ts";
import { TYPICAL } from "./videos.ts";

const VIDEOS = 200;
const SAMPLE_EVERY = 50;

/** Resident megabytes of some of the browser's processes, less file-backed pages that others share. */
export async function residentMemory(
  processes: readonly { id: number }[],
  isWanted: (command: string) => boolean,
): Promise<number> {
  let kilobytes = 0;
  for (const { id } of processes) {
    if (!isWanted(await readFile(`/proc/${id}/cmdline`, "utf8"))) continue;
    const status = await readFile(`/proc/${id}/status`, "utf8");
    for (const [, size] of status.matchAll(/^Rss(?:Anon|Shmem):\s+(\d+)/gm)) kilobytes += Number(size);
  }
  return kilobytes / 1024;
}

export function isExtensionProcess(command: string): boolean {
  return command.includes("--extension-process");
}

export async function extensionMemory({ context }: Session): Promise<number> {
  const devtools = await context.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await devtools?.send("SystemInfo.getProcessInfo")) ?? {};
  await devtools?.detach();
  return residentMemory(processInfo, isExtensionProcess);
}

/** Linux only. Every video's lines are new, so the score cache fills and must stay bounded. */
export async function memory(inputs: Inputs): Promise<object> {
  const site = new StandInSite();
  const idle = await launch({ site, language: "en" });
  await sleep(3000);
  const before = await extensionMemory(idle);
  await storeSettings(await idle.serviceWorker(), { enabled: false });
  await idle.watch.open(site.add({ comments: inputs.video(TYPICAL, 0) }).id, { paused: true });
  await sleep(10_000);
  const neverOn = (await extensionMemory(idle)) - before;
  await idle.context.close();

  const rig = await Rig.start();
  const added: Record<number, number> = {};
  await repeat(VIDEOS, async (round) => {
    await rig.deliver(inputs.video(TYPICAL, round).map((draft) => ({ ...draft, body: draft.body + round })));
    if (round > 0 && (round + 1) % SAMPLE_EVERY > 0) return;
    await sleep(10_000);
    added[round + 1] = (await extensionMemory(rig.session)) - before;
  });
  await storeSettings(rig.serviceWorker, { enabled: false });
  await sleep(10_000);
  const switchedOff = (await extensionMemory(rig.session)) - before;
  await rig.close();
  return {
    added_megabytes_after_videos: added,
    added_megabytes_switched_off: switchedOff,
    added_megabytes_never_on: neverOn,
  };
}
