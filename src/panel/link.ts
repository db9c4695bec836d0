import { batch, computed, signal } from "@preact/signals-core";
import type { Kind } from "../core/categories.ts";
import {
  type ListRow,
  type PanelApi,
  type PanelHost,
  type Playing,
  redeemTicket,
} from "../messages/panel.ts";
import { connect, messageChannel, notify, type Remote } from "../messages/rpc.ts";

/** In playback order. Undefined until the tab has comments. */
export const rows = signal<readonly ListRow[] | undefined>(undefined);
const playing = signal<Playing | undefined>(undefined);
export const video = computed(() => playing.value?.video);
export const isLive = computed(() => playing.value?.isLive ?? false);
export const playheadMs = signal(0);

const byId = new Map<number, ListRow>();
let host: Remote<PanelHost> | undefined;

const api: PanelApi = {
  putRows(changed) {
    for (const row of changed) byId.set(row.id, row);
  },
  commit(removedIds, nowPlaying) {
    for (const id of removedIds) byId.delete(id);
    batch(() => {
      playing.value = nowPlaying;
      rows.value = nowPlaying && [...byId.values()].sort((a, b) => a.vposMs - b.vposMs);
    });
  },
  setPlayhead(ms) {
    playheadMs.value = ms;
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

/** A row with its present verdict, unless it has left the list. */
export function latest(row: ListRow): ListRow | undefined {
  return rows.value?.find(({ id }) => id === row.id);
}

export async function askDecidingWords({ words }: ListRow, kind: Kind): Promise<string[]> {
  return (await host?.decidingWords(words, kind)) ?? [];
}

export function closePanel(): void {
  if (host) notify(host.close());
}
