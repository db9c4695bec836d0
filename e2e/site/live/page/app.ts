// The stand-in's broadcast page. With ?idle it opens no stream, and with ?blind it draws nothing.
import { create, find } from "../../page/dom.ts";
import { at, chatOf, type LiveChat, readFrames, readHistory, textOf } from "./wire.ts";

declare global {
  interface Window {
    /** For tests: hears of every chat that reaches the page. */
    onLiveChat?: (chat: LiveChat) => void;
  }
}

const LANES = 11;
const LISTED = 200;
const options = new URLSearchParams(location.search);
const screen = find(document, ".live-screen");
const list = find(document, ".live-list");
const { program, site } = JSON.parse(find(document, "#embedded-data").dataset.props ?? "");
find(document, "h2").textContent = program.title;

function draw({ no, text }: LiveChat, isHistory: boolean): void {
  list[isHistory ? "prepend" : "append"](create("div", { textContent: text }));
  if (list.childElementCount > LISTED) list.firstElementChild?.remove();
  list.scrollTop = list.scrollHeight;
  if (isHistory) return;
  const flying = create("span", { textContent: text, onanimationend: () => flying.remove() });
  flying.style.top = `${((no % LANES) * 100) / LANES}%`;
  screen.append(flying);
}

function receive(message: Uint8Array | number, isHistory = false): void {
  const chat = chatOf(message);
  if (!chat) return;
  window.onLiveChat?.(chat);
  if (!options.has("blind")) draw(chat, isHistory);
}

async function showHistory(url: string): Promise<void> {
  const { messages, olderUrl } = await readHistory(url);
  for (const message of messages.reverse()) receive(message, true);
  if (olderUrl) await showHistory(olderUrl);
}

async function followView(viewUri: string): Promise<void> {
  let next = "now";
  while (next) {
    const url = `${viewUri}?at=${next}`;
    next = "";
    await readFrames(url, (entry) => {
      if (at(entry, 1)) void readFrames(textOf(at(entry, 1, 3)), receive);
      if (at(entry, 2)) void showHistory(textOf(at(entry, 2, 2, 1)));
      if (at(entry, 4)) next = String(at(entry, 4, 1) ?? 0);
    });
  }
}

const socket = new WebSocket(site.relive.webSocketUrl);
const send = (type: string, data: object) => socket.send(JSON.stringify({ type, data }));
socket.onopen = () => send("startWatching", { reconnect: false });
socket.onmessage = (event) => {
  const { type, data } = JSON.parse(event.data);
  if (type === "messageServer" && !options.has("idle")) void followView(data.viewUri);
};

const form = find<HTMLFormElement>(document, "form");
form.onsubmit = (event) => {
  event.preventDefault();
  send("postComment", { text: new FormData(form).get("body") });
  form.reset();
};
