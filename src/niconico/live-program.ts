import * as v from "valibot";
import type { Video } from "../core/comment.ts";
import { siteComment } from "./comment.ts";
import type { Delivery } from "./delivery.ts";
import type { Chat } from "./live-chat.ts";
import { Id, maybe } from "./watch-data.ts";

export interface Program {
  video: Video;
  /** The viewer's account number, which their chats carry unless they are anonymous. */
  viewerId?: string;
  /** As of the page's loading. Absent while it is on air, and if its status is unknown. */
  offAir?: "notBegun" | "ended";
}

const OFF_AIR = new Map<string | undefined, Program["offAir"]>([
  ["RELEASED", "notBegun"],
  ["ENDED", "ended"],
]);

const EmbeddedData = v.fallback(
  v.pipe(
    v.string(),
    v.parseJson(),
    v.object({
      program: maybe(
        v.object({
          nicoliveProgramId: Id,
          title: maybe(v.string()),
          status: maybe(v.string()),
          tag: maybe(v.object({ list: v.array(v.object({ text: v.string() })) })),
        }),
      ),
      user: maybe(v.object({ id: Id })),
    }),
  ),
  {},
);

export function findEmbeddedData(): string | undefined {
  return document.getElementById("embedded-data")?.dataset.props;
}

/** Undefined on any page but a broadcast's. Without embedded data, the address names the broadcast. */
export function readProgram({ pathname }: URL, embeddedData: string | undefined): Program | undefined {
  const idInAddress = /^\/watch\/(.+)/.exec(pathname)?.[1];
  if (idInAddress === undefined) return undefined;
  const { program, user } = v.parse(EmbeddedData, embeddedData);
  const id = program?.nicoliveProgramId ?? idInAddress;
  const tags = program?.tag?.list.map(({ text }) => text) ?? [];
  return {
    video: { id, title: program?.title ?? "", tags },
    viewerId: user?.id,
    offAir: OFF_AIR.get(program?.status),
  };
}

/**
 * `viewerIds` holds whichever of the viewer's hashed id and account number are known. The hook holds the
 * frames, so all that it needs back is the positions of the chats to drop.
 */
export function deliveryOfChats(
  chats: readonly Chat[],
  viewerIds: readonly (string | undefined)[],
): Delivery<number[]> {
  const comments = chats.map(({ no, vposMs, text, commands, rawUserId, hashedUserId }) => {
    const isMine = viewerIds.some((id) => id !== "" && (id === rawUserId || id === hashedUserId));
    return siteComment({
      thread: "live",
      no,
      vposMs,
      text,
      commands,
      userId: rawUserId || hashedUserId,
      isMine,
    });
  });
  return { comments, without: (indices) => [...indices] };
}
