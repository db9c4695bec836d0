import type { CDPSession } from "@playwright/test";
import type { Session } from "./session.ts";

async function withTargets(
  { context }: Session,
  matches: (target: { type: string; url: string }) => boolean,
  act: (devtools: CDPSession, targetId: string) => Promise<unknown>,
): Promise<boolean> {
  const devtools = await context.browser()?.newBrowserCDPSession();
  if (!devtools) return false;
  const targets = (await devtools.send("Target.getTargets")).targetInfos.filter(matches);
  for (const { targetId } of targets) await act(devtools, targetId);
  await devtools.detach();
  return targets.length > 0;
}

const close = (devtools: CDPSession, targetId: string) => devtools.send("Target.closeTarget", { targetId });

async function closeFromInside(devtools: CDPSession, targetId: string): Promise<void> {
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId });
  const answered = new Promise((resolve) => {
    devtools.once("Target.receivedMessageFromTarget", resolve).once("Target.detachedFromTarget", resolve);
  });
  const message = JSON.stringify({ id: 1, method: "Runtime.evaluate", params: { expression: "close()" } });
  await devtools.send("Target.sendMessageToTarget", { sessionId, message });
  await answered;
}

/** Ends one part of the extension as the browser might. Each resolves with whether that part was running. */
export const FAULTS = {
  "service worker": (session) => withTargets(session, ({ type }) => type === "service_worker", close),
  "offscreen document": (session) => withTargets(session, ({ url }) => url.includes("/offscreen/"), close),
  "model worker": (session) =>
    withTargets(session, ({ url }) => url.includes("model-worker"), closeFromInside),
  "rules worker": (session) =>
    withTargets(session, ({ url }) => url.includes("rules-worker"), closeFromInside),
} satisfies Record<string, (session: Session) => Promise<boolean>>;
