import type { Reply } from "../types.ts";
import {
  editNgList,
  type ListedVideo,
  listVideos,
  loadComments,
  loadLazyData,
  loadPreview,
  loadWatchData,
  postComment,
} from "./api.ts";
import { showCommentList } from "./comment-list.ts";
import { create, find, sceneryUrl } from "./dom.ts";
import { commentsToDraw } from "./ng.ts";
import { startPlayer } from "./player.ts";
import { startRenderer } from "./renderer.ts";
import { showShortsPage } from "./shorts.ts";

const PREVIEW_DELAY_MS = 400;

window.standIn = { videoId: null, reply: null, received: [], drawn: [], onScreen: [], playerEvents: [] };

const main = find(document, "main");
let visit = new AbortController();

function navigate(url: string): void {
  history.pushState(null, "", url);
  void showPage();
}

async function showPage(): Promise<void> {
  visit.abort();
  visit = new AbortController();
  Object.assign(window.standIn, { videoId: null, reply: null, drawn: [], onScreen: [] });
  if (location.pathname.startsWith("/watch/")) return showWatchPage(visit.signal);
  if (location.pathname.startsWith("/shorts/")) return showShortsPage(main, visit.signal);
  const results = create("nav", { ariaLabel: "検索結果" });
  main.replaceChildren(create("h2", { textContent: "動画一覧" }), results);
  results.append(...(await listVideos()).map(videoLink));
}

async function showWatchPage(signal: AbortSignal): Promise<void> {
  const data = await loadWatchData(location.pathname);
  if (signal.aborted) return;
  if (!data) return main.replaceChildren(create("h2", { textContent: "この動画は視聴できません" }));

  const { id, title } = data.video;
  main.replaceChildren(document.importNode(find<HTMLTemplateElement>(document, "#watch").content, true));
  document.title = `${title} - スタンドイン`;
  find(main, "h2").textContent = title;
  const tags = ("tags" in data ? data.tags : data.tag).items;
  find(main, ".tags").append(...tags.map(({ name }) => create("li", { textContent: name })));
  window.standIn.videoId = id;

  const player = startPlayer(find(main, ".player"), data, signal);
  const setComments = startRenderer(player, signal);
  const show = (reply: Reply | null) => {
    if (signal.aborted || !reply) return;
    const drawn = commentsToDraw(reply, data.comment);
    setComments(drawn);
    showCommentList(find(main, ".list"), drawn);
    Object.assign(window.standIn, { reply, drawn });
  };
  // Like the real page, this leaves the request running when the viewer moves on.
  const refreshComments = async () => show(await loadComments(id, data.comment.nvComment));
  window.standIn.editNgList = async (method, entry) => {
    data.comment.ng.viewer = await editNgList(method, entry);
    show(window.standIn.reply);
  };
  void refreshComments();
  if ("lazy" in data) void loadLazyData(id);

  const form = find<HTMLFormElement>(main, "form");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const fields = new FormData(form);
    form.reset();
    await postComment(data, {
      body: String(fields.get("body")),
      commands: ["184", ...String(fields.get("commands")).split(" ").filter(Boolean)],
      vposMs: Math.round(player.timeline.seconds * 1000),
    });
    await refreshComments();
  });

  const related = find(main, "nav");
  const videos = await listVideos();
  related.append(...videos.filter((video) => video.id !== id).map(videoLink));
  const { next, sponsorSeconds = 0 } = videos.find((video) => video.id === id) ?? {};
  player.timeline.sponsorSeconds = sponsorSeconds;
  if (next) player.timeline.addEventListener("ended", () => navigate(`/watch/${next}`), { signal });
}

function videoLink({ id, title, genre }: ListedVideo): HTMLAnchorElement {
  const link = create("a", { href: `/watch/${id}` });
  link.append(create("img", { src: sceneryUrl(genre), alt: "" }), title);
  let timer = 0;
  link.addEventListener("pointerenter", () => {
    timer = window.setTimeout(() => link.isConnected && loadPreview(id), PREVIEW_DELAY_MS);
  });
  for (const type of ["pointerleave", "click"]) link.addEventListener(type, () => clearTimeout(timer));
  return link;
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  navigate(link.href);
});
window.addEventListener("popstate", showPage);
void showPage();
