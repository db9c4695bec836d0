/** The overlay's frame. It only joins its canvas and the content script's port to a worker. */

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

const nextFrame = () => new Promise(requestAnimationFrame);

// A canvas that is handed over before the frame has been presented stays blank, with no error.
const presented = nextFrame().then(nextFrame);

async function connect({ source, ports: [port] }: MessageEvent): Promise<void> {
  if (source !== window.parent || !port) return;
  window.removeEventListener("message", connect);
  await presented;
  const canvas = document.querySelector("canvas")?.transferControlToOffscreen();
  if (canvas) worker.postMessage(canvas, [canvas, port]);
}

window.addEventListener("message", connect);
