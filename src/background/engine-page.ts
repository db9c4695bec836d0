const ENGINE_PAGE = "/src/offscreen/index.html";

async function openOffscreenDocument(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({
    url: ENGINE_PAGE,
    reasons: ["WORKERS"],
    justification: "Runs the comment model and the viewer's rules in workers.",
  });
}

/** Firefox has no offscreen documents, but its background page can hold a frame. */
async function openFrame(): Promise<void> {
  if (document.querySelector("iframe")) return;
  const frame = Object.assign(document.createElement("iframe"), { src: ENGINE_PAGE });
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
}

/** Tabs that start together take turns, so the page is opened once and none connects before it listens. */
export function ensureEnginePage(): Promise<void> {
  return navigator.locks.request(
    "engine",
    import.meta.env.MODE === "firefox" ? openFrame : openOffscreenDocument,
  );
}
