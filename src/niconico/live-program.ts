import * as v from "valibot";
import type { Comment, Video } from "../core/comment.ts";
import type { Chat } from "./live-chat.ts";
import { Id, maybe } from "./watch-data.ts";

export interface Program {
  video: Video;
  /** The viewer's account number, which their chats carry unless they are anonymous. */
  viewerId?: string;
}

const EmbeddedData = v.fallback(
  v.pipe(
    v.string(),
    v.parseJson(),
    v.object({
      program: maybe(v.object({ nicoliveProgramId: Id, title: maybe(v.string()) })),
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
  return { video: { id, title: program?.title ?? "", tags: [], quotedThreads: [] }, viewerId: user?.id };
}

/** `viewerIds` holds whichever of the viewer's hashed id and account number are known. */
export function toComment(chat: Chat, viewerIds: readonly (string | undefined)[]): Comment {
  const { no, vposMs, text, commands, rawUserId, hashedUserId } = chat;
  return {
    thread: "live",
    fork: "main",
    no,
    vposMs,
    text,
    commands,
    userId: rawUserId || hashedUserId,
    ngScore: 0,
    nicoru: 0,
    isMine: viewerIds.some((id) => id !== "" && (id === rawUserId || id === hashedUserId)),
  };
}
