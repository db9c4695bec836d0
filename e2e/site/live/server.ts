import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer, type Server } from "node:https";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { BrowserContext } from "@playwright/test";
import { generate } from "selfsigned";
import { transformWithOxc } from "vite";
import { type WebSocket, WebSocketServer } from "ws";
import { Broadcast, MESSAGE_SERVER, VIEWER } from "./broadcast.ts";

const ORIGIN = "https://live.nicovideo.jp";
export const PROGRAM_ID = "lv100";
export const LIVE_URL = `${ORIGIN}/watch/${PROGRAM_ID}`;
export const PROGRAM_TAG = "料理";

const embeddedData = ({ status }: Broadcast) => ({
  program: {
    nicoliveProgramId: PROGRAM_ID,
    title: "カレーを作る生放送",
    status,
    tag: { list: [{ text: PROGRAM_TAG }] },
  },
  site: { relive: { webSocketUrl: "wss://a.live.nicovideo.jp/watch" } },
  user: { id: String(VIEWER.id), isLoggedIn: true },
});

/** The real policy is unknown, so this is the strictest one under which the page works. */
const CONTENT_SECURITY_POLICY = `default-src 'self'; connect-src ${MESSAGE_SERVER} wss://a.live.nicovideo.jp; worker-src 'none'; frame-src 'none'`;

const read = (path: string) => readFile(new URL(path, import.meta.url), "utf8");
const script = async (path: string) => (await transformWithOxc(await read(path), path)).code;
const attribute = (value: unknown) => JSON.stringify(value).replaceAll('"', "&quot;");

const FILES: Record<string, [type: string, content: (broadcast: Broadcast) => Promise<string>]> = {
  [`/watch/${PROGRAM_ID}`]: [
    "text/html",
    async (broadcast) =>
      (await read("page/index.html")).replace("EMBEDDED_DATA", attribute(embeddedData(broadcast))),
  ],
  "/assets/app.ts": ["text/javascript", () => script("page/app.ts")],
  "/assets/wire.ts": ["text/javascript", () => script("page/wire.ts")],
  "/page/dom.ts": ["text/javascript", () => script("../page/dom.ts")],
  "/assets/protobuf.js": [
    "text/javascript",
    () => readFile(createRequire(import.meta.url).resolve("protobufjs/dist/minimal/protobuf.min.js"), "utf8"),
  ],
  "/assets/style.css": [
    "text/css",
    async () => (await read("../page/style.css")) + (await read("page/live.css")),
  ],
  "/assets/cooking.svg": ["image/svg+xml", () => read("../page/cooking.svg")],
};

/**
 * A stand-in for the live site. Request routing cannot stream, so this is a real server on the loopback
 * address, which the browser reaches under the site's names and trusts by a key made for this run.
 */
export class LiveServer {
  readonly broadcast = new Broadcast();
  readonly browserArgs: string[];
  readonly firefoxPrefs: Record<string, unknown>;
  readonly #server: Server;
  readonly #sockets: WebSocketServer;

  static async start(): Promise<LiveServer> {
    const name = [{ name: "commonName", value: "live.nicovideo.jp" }];
    const { private: key, cert } = await generate(name, { keyType: "ec", algorithm: "sha256" });
    const server = createServer({ key, cert }).listen(0, "127.0.0.1");
    await once(server, "listening");
    return new LiveServer(server, new X509Certificate(cert));
  }

  private constructor(server: Server, { publicKey }: X509Certificate) {
    this.#server = server.on("request", (request, response) =>
      this.#answer(request, response).catch((error) => response.destroy(error)),
    );
    this.#sockets = new WebSocketServer({ server }).on("connection", (socket) => this.#greet(socket));
    const { port } = server.address() as AddressInfo;
    const address = `127.0.0.1:${port}`;
    const keyHash = createHash("sha256").update(publicKey.export({ type: "spki", format: "der" }));
    this.browserArgs = [
      `--host-resolver-rules=MAP live.nicovideo.jp ${address}, MAP *.live.nicovideo.jp ${address}, MAP * ~NOTFOUND`,
      `--ignore-certificate-errors-spki-list=${keyHash.digest("base64")}`,
      // A proxy would look the names up itself, and find the real site.
      "--no-proxy-server",
    ];
    this.firefoxPrefs = {
      "network.dns.localDomains": "live.nicovideo.jp,a.live.nicovideo.jp,mpn.live.nicovideo.jp",
      "network.dns.disableIPv6": true,
      "network.socket.forcePort": `443=${port}`,
      "network.proxy.type": 0,
    };
  }

  /** Exempts the live hosts from the routing of a browser that was launched with `browserArgs`. */
  async admit(context: BrowserContext): Promise<void> {
    await context.route(/^https:\/\/(mpn\.)?live\.nicovideo\.jp\//, (route) => route.continue());
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#server.close().closeAllConnections();
  }

  #greet(socket: WebSocket): void {
    socket.on("message", (message) => {
      const { type, data } = JSON.parse(String(message));
      if (type === "postComment") this.broadcast.say({ text: data.text, user: VIEWER.hashedUserId });
      if (type !== "startWatching" || this.broadcast.status === "RELEASED") return;
      const server = { viewUri: `${MESSAGE_SERVER}/api/view/v4/0`, hashedUserId: VIEWER.hashedUserId };
      socket.send(JSON.stringify({ type: "messageServer", data: server }));
    });
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const url = new URL(request.url ?? "", `https://${request.headers.host}`);
    const [type = "application/octet-stream", content] = FILES[url.pathname] ?? [];
    response.setHeader("content-type", type);
    response.setHeader("cache-control", "no-store");
    response.setHeader("access-control-allow-origin", ORIGIN);
    response.setHeader("content-security-policy", CONTENT_SECURITY_POLICY);

    const segment = this.broadcast.findSegment(url.href);
    if (segment) return segment.serve(response);
    if (content) return response.end(await content(this.broadcast));
    if (url.pathname.startsWith("/data/backward/")) {
      return response.end(this.broadcast.packedHistory(Number(url.pathname.split("/").at(-1))));
    }
    if (url.pathname.startsWith("/api/view/")) {
      return response.end(await this.broadcast.entries(url.searchParams.get("at")));
    }
    return response.writeHead(404).end();
  }
}
