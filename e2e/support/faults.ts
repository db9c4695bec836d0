import type { CDPSession, Worker } from "@playwright/test";
import type { Session } from "./session.ts";

const OFFSCREEN = "/offscreen/";

/** Resolves with whether that part was running. */
type Fault = (session: Session) => Promise<boolean>;

async function findTarget(devtools: CDPSession, urlPart: string): Promise<string | undefined> {
  const { targetInfos } = await devtools.send("Target.getTargets");
  return targetInfos.find(({ url }) => url.includes(urlPart))?.targetId;
}

/** Sends one command to a target that Playwright does not expose, and waits for its answer. */
async function command(
  devtools: CDPSession,
  targetId: string,
  method: string,
  params: object,
): Promise<void> {
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId });
  const answered = new Promise<void>((resolve) => {
    devtools.on("Target.detachedFromTarget", (event) => event.sessionId === sessionId && resolve());
    devtools.on("Target.receivedMessageFromTarget", (event) => {
      if (event.sessionId === sessionId && JSON.parse(event.message).id === 1) resolve();
    });
  });
  await devtools.send("Target.sendMessageToTarget", {
    sessionId,
    message: JSON.stringify({ id: 1, method, params }),
  });
  await answered;
}

function fault(urlPart: string, end: (devtools: CDPSession, targetId: string) => Promise<unknown>): Fault {
  return async ({ context }) => {
    const devtools = await context.browser()?.newBrowserCDPSession();
    if (!devtools) return false;
    // Workers can be reached only once their document is being inspected.
    const offscreen = await findTarget(devtools, OFFSCREEN);
    const autoAttach = { autoAttach: true, waitForDebuggerOnStart: false };
    if (offscreen) await command(devtools, offscreen, "Target.setAutoAttach", autoAttach);
    const targetId = await findTarget(devtools, urlPart);
    if (targetId) await end(devtools, targetId);
    await devtools.detach();
    return targetId !== undefined;
  };
}

const close = (devtools: CDPSession, targetId: string) => devtools.send("Target.closeTarget", { targetId });
const closeFromInside = (devtools: CDPSession, targetId: string) =>
  command(devtools, targetId, "Runtime.evaluate", { expression: "close()" });

/** Each ends one part of the extension, as the browser might. */
export const FAULTS = {
  "service worker": fault("service-worker-loader", close),
  "offscreen document": fault(OFFSCREEN, close),
  "model worker": fault("model-worker", closeFromInside),
  "rules worker": fault("rules-worker", closeFromInside),
};

/** Replaces the running extension, as an update does. Resolves with its new service worker. */
export async function updateExtension({ context, serviceWorker }: Session): Promise<Worker> {
  // Only in developer mode does an unpacked extension come back from a reload.
  const manager = await context.newPage();
  await manager.goto("chrome://extensions");
  await manager.evaluate("chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })");
  await manager.close();
  const restarted = context.waitForEvent("serviceworker");
  await (await serviceWorker()).evaluate(() => setTimeout(() => chrome.runtime.reload()));
  return restarted;
}
