// The shorts page: three players at once, of which one is active. Each fetches its comments ahead.
import type { DrawnComment, Reply } from "../types.ts";
import { listVideos, loadComments, loadShortData } from "./api.ts";
import { create, find } from "./dom.ts";
import { commentsToDraw } from "./ng.ts";
import { startRenderer } from "./renderer.ts";
import { Timeline } from "./timeline.ts";

/** A 3:4 base, in the renderer's units. */
const STAGE_WIDTH = 810;
const ADDRESS_LAG_MS = 300;

interface Entry {
  element: HTMLElement;
  video: HTMLVideoElement;
  loaded: Promise<{ reply: Reply | null; drawn: DrawnComment[] }>;
}

function startEntry(id: string, signal: AbortSignal): Entry {
  const template = find<HTMLTemplateElement>(document, "#short");
  const element = find(document.importNode(template.content, true), ".short");
  element.dataset.playlistEntryId = id;
  const video = find<HTMLVideoElement>(element, "video");
  video.muted = true;
  video.src = "/media/120.webm";
  const showsComments = () => element.dataset.playlistState === "active";
  const timeline = new Timeline(element, signal);
  const player = { timeline, canvas: find<HTMLCanvasElement>(element, "canvas"), showsComments };
  const setComments = startRenderer(player, signal, STAGE_WIDTH);
  const load = async () => {
    const data = await loadShortData(id);
    const reply = data && (await loadComments(id, data.comment.nvComment));
    const drawn = data && reply ? commentsToDraw(reply, data.comment) : [];
    setComments(drawn);
    return { reply, drawn };
  };
  return { element, video, loaded: load() };
}

export async function showShortsPage(main: HTMLElement, signal: AbortSignal): Promise<void> {
  const first = location.pathname.split("/")[2] ?? "";
  const isPaused = new URLSearchParams(location.search).has("paused");
  const playlist = create("div", { className: "shorts" });
  const entries = new Map([[first, startEntry(first, signal)]]);
  const ids = (await listVideos()).map(({ id }) => id).filter((id) => id.startsWith("ss"));
  if (signal.aborted) return;
  let position = ids.indexOf(first);

  async function move(step: number): Promise<void> {
    const activeId = ids[position + step];
    if (activeId === undefined) return;
    position += step;
    const near = ids.slice(Math.max(0, position - 1), position + 2);
    for (const [id, { element }] of entries) {
      if (near.includes(id)) continue;
      element.remove();
      entries.delete(id);
    }
    for (const id of near) {
      const entry = entries.get(id) ?? startEntry(id, signal);
      entries.set(id, entry);
      entry.element.dataset.playlistState = id === activeId ? "active" : "standby";
      entry.element.style.order = String(ids.indexOf(id));
      if (!entry.element.isConnected) playlist.append(entry.element);
      if (id === activeId && !isPaused) entry.video.play().catch(() => {});
      else entry.video.pause();
    }
    setTimeout(() => signal.aborted || history.replaceState(null, "", `/shorts/${activeId}`), ADDRESS_LAG_MS);
    Object.assign(window.standIn, { videoId: activeId, reply: null, drawn: [] });
    const comments = await entries.get(activeId)?.loaded;
    if (window.standIn.videoId === activeId) Object.assign(window.standIn, comments);
  }

  main.replaceChildren(
    create("button", { textContent: "前のショート", onclick: () => move(-1) }),
    create("button", { textContent: "次のショート", onclick: () => move(1) }),
    playlist,
  );
  await move(0);
}
