import { signal } from "@preact/signals-core";
import { type ListRow, type PanelApi, type PanelHost, redeemTicket } from "../messages/panel.ts";
import { connect, messageChannel, notify, type Remote } from "../messages/rpc.ts";

/** In playback order. Undefined until the tab has comments. */
export const rows = signal<readonly ListRow[] | undefined>(undefined);

const byId = new Map<number, ListRow>();
let host: Remote<PanelHost> | undefined;

const api: PanelApi = {
  putRows(changed) {
    for (const row of changed) byId.set(row.id, row);
  },
  commit(removedIds, hasComments) {
    for (const id of removedIds) byId.delete(id);
    rows.value = hasComments ? [...byId.values()].sort((a, b) => a.vposMs - b.vposMs) : undefined;
  },
};

/** Resolves once our own content script has connected. In a frame that the page made, it never does. */
export function connectToTab(): Promise<void> {
  return new Promise((resolve) => {
    addEventListener("message", async ({ data: ticket, ports: [offered] }) => {
      if (!offered || typeof ticket !== "string" || !(await redeemTicket(ticket))) return;
      host = connect(messageChannel(offered), api);
      resolve();
    });
  });
}

export function closePanel(): void {
  if (host) notify(host.close());
}
