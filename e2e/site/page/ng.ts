import type { DrawnComment, OwnerNg, Reply, ViewerNg } from "../types.ts";
import type { WatchData } from "../watch-data.ts";

const SCORE_LIMITS: Record<string, number> = { high: -1000, middle: -4800, low: -10_000 };
const SCRIPT_SECONDS = 30;

/** The site's own pass over a reply: its NG score and lists, then the uploader's scripts. In time order. */
export function commentsToDraw(reply: Reply, { ng, layers }: WatchData["comment"]): DrawnComment[] {
  const translucent = layers
    .filter(({ isTranslucent }) => isTranslucent)
    .flatMap((layer) =>
      "threadIds" in layer ? layer.threadIds : layer.components.map((one) => ({ ...one, id: one.threadId })),
    );
  const all = reply.data.threads.flatMap(({ id, fork, comments }) => {
    const isTranslucent = translucent.some((one) => String(one.id) === id && one.forkLabel === fork);
    return comments.map((comment) => ({ ...comment, threadId: id, fork, text: comment.body, isTranslucent }));
  });
  const fromUploader = all.filter(({ fork }) => fork === "owner");
  const scripts = fromUploader.filter(({ body }) => /^[@＠]/.test(body));
  const limit = ng.ngScore.isDisabled ? -Infinity : scoreLimit();
  const fromViewers = all
    .filter((comment) => comment.fork !== "owner" && !comment.deleted && !(comment.score <= limit))
    .filter((comment) => !ng.viewer?.items.some((item) => matches(item, comment)))
    .map((comment) => ({ ...comment, text: ng.owner.reduce(rewrite, comment.text) }))
    .map((comment) => scripts.reduce(runScript, comment));
  return [...fromUploader.filter((comment) => !scripts.includes(comment)), ...fromViewers].sort(
    (a, b) => a.vposMs - b.vposMs,
  );
}

function scoreLimit(): number {
  const stored = JSON.parse(localStorage.getItem("nvpc:watch") ?? "{}");
  return SCORE_LIMITS[stored.data?.ngScoreThreshold?.data ?? "middle"] ?? -Infinity;
}

function matches({ type, source }: ViewerNg, comment: DrawnComment): boolean {
  if (type === "word") return comment.body.replaceAll("\n", "").toLowerCase().includes(source.toLowerCase());
  if (type === "id") return comment.userId === source;
  return source.split(" ").every((token) => comment.commands.some((one) => one.toLowerCase() === token));
}

function rewrite(text: string, { source, destination }: OwnerNg): string {
  if (source.startsWith("*")) return text.includes(source.slice(1)) ? destination : text;
  return text.split(source).join(destination);
}

export function secondsCommand(commands: string[]): number | undefined {
  const command = commands.find((candidate) => /^@[\d.]+$/.test(candidate));
  return command ? Number(command.slice(1)) : undefined;
}

function runScript(comment: DrawnComment, script: DrawnComment): DrawnComment {
  const elapsed = (comment.vposMs - script.vposMs) / 1000;
  if (elapsed < 0 || elapsed > (secondsCommand(script.commands) ?? SCRIPT_SECONDS)) return comment;
  const [name, from, to = ""] = script.body.slice(1).split(/\s+/);
  if (name === "置換" && from) return { ...comment, text: comment.text.split(from).join(to) };
  if (name !== "デフォルト") return comment;
  // The first command of a sort wins, so the comment's own come first.
  return {
    ...comment,
    commands: [...comment.commands, ...script.commands.filter((c) => !c.startsWith("@"))],
  };
}
