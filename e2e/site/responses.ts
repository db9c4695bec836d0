import { readFile } from "node:fs/promises";
import { transformWithOxc } from "vite";
import type { SiteResponse } from "./types.ts";

export const ORIGIN = "https://www.nicovideo.jp";

/** The real policy is unknown, so this is the strictest one under which the page works. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "connect-src 'self' https://*.nicovideo.jp",
  "worker-src 'none'",
  "frame-src 'none'",
  "object-src 'none'",
].join("; ");

function respond(status: number, type: string, body: string | Buffer, headers = {}): SiteResponse {
  return {
    status,
    headers: {
      "content-type": type,
      "access-control-allow-origin": ORIGIN,
      "access-control-allow-headers": "*",
      "access-control-allow-methods": "*",
      ...headers,
    },
    body: Buffer.from(body),
  };
}

export function json(status: number, value: unknown): SiteResponse {
  return respond(status, "application/json", typeof value === "string" ? value : JSON.stringify(value));
}

export function failure(status: number, errorCode: string): SiteResponse {
  return json(status, { meta: { status, errorCode } });
}

/** The one document of the single-page app. */
export async function appDocument(status: number, serverResponse?: unknown): Promise<SiteResponse> {
  const content = JSON.stringify(serverResponse)?.replace(/[&"<]/g, (char) => `&#${char.charCodeAt(0)};`);
  const tag = content ? `<meta name="server-response" content="${content}">` : "";
  const template = await readFile(new URL("page/index.html", import.meta.url), "utf8");
  return respond(
    status,
    "text/html; charset=utf-8",
    template.replace("<!-- server-response -->", () => tag),
    {
      "content-security-policy": CONTENT_SECURITY_POLICY,
    },
  );
}

export async function asset(name: string): Promise<SiteResponse> {
  const source = await readFile(new URL(`page/${name}`, import.meta.url), "utf8");
  if (name.endsWith(".css")) return respond(200, "text/css", source);
  if (name.endsWith(".svg")) return respond(200, "image/svg+xml", source);
  const { code } = await transformWithOxc(source, name);
  return respond(200, "text/javascript; charset=utf-8", code);
}

/** A still picture of the given length. Browsers seek only where ranges are honoured. */
export async function media(name: string, range = ""): Promise<SiteResponse> {
  const file = await readFile(new URL(`media/${name}`, import.meta.url));
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(range) ?? [];
  if (from === undefined) return respond(200, "video/webm", file, { "accept-ranges": "bytes" });
  const last = Math.min(to ? Number(to) : file.length, file.length - 1);
  return respond(206, "video/webm", file.subarray(Number(from), last + 1), {
    "accept-ranges": "bytes",
    "content-range": `bytes ${from}-${last}/${file.length}`,
  });
}
