import { signal } from "@preact/signals-core";
import { type FromPanel, type Row, redeemTicket, type ToPanel } from "../messages/panel.ts";

/** In playback order. Undefined until the tab has comments. */
export const rows = signal<readonly Row[] | undefined>(undefined);

const byId = new Map<number, Row>();
let port: MessagePort | undefined;

function receive({ data }: MessageEvent<ToPanel>): void {
  if (data.type === "rows") {
    for (const row of data.rows) byId.set(row.id, row);
    return;
  }
  for (const id of data.removed) byId.delete(id);
  rows.value = data.hasComments ? [...byId.values()].sort((a, b) => a.vposMs - b.vposMs) : undefined;
}

/** Resolves once our own content script has connected. In a frame that the page made, it never does. */
export function connect(): Promise<void> {
  return new Promise((resolve) => {
    addEventListener("message", async ({ data: ticket, ports: [offered] }) => {
      if (!offered || typeof ticket !== "string" || !(await redeemTicket(ticket))) return;
      port = offered;
      port.onmessage = receive;
      resolve();
    });
  });
}

export function closePanel(): void {
  port?.postMessage({ type: "close" } satisfies FromPanel);
}
