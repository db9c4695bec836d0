import type { DrawnComment } from "../types.ts";
import { secondsCommand } from "./ng.ts";
import type { Player } from "./player.ts";

/** Layout is in these units, whatever the canvas's size. */
const WIDTH = 1920;
const HEIGHT = 1080;
const ROWS = 13;
const ROW_HEIGHT = HEIGHT / ROWS;
const SCROLL_SECONDS = 4;
const FIXED_SECONDS = 3;
const TRANSLUCENT_ALPHA = 0.5;

const FONT_SIZES: Record<string, number> = { small: 48, medium: 70, big: 104 };
const COLOURS: Record<string, string> = {
  white: "#ffffff",
  red: "#ff0000",
  pink: "#ff8080",
  orange: "#ffc000",
  yellow: "#ffff00",
  green: "#00ff00",
  cyan: "#00ffff",
  blue: "#0000ff",
  purple: "#c000ff",
  black: "#000000",
};

interface Placed {
  comment: DrawnComment;
  position: string;
  start: number;
  end: number;
  row: number;
  rows: number;
  size: number;
  colour: string;
}

/** A plain danmaku renderer, enough to see and test by. Returns the function that sets its comments. */
export function startRenderer(
  player: Player,
  signal: AbortSignal,
  stageWidth = WIDTH,
): (comments: DrawnComment[]) => void {
  const { canvas, timeline } = player;
  const context = canvas.getContext("2d");
  if (!context) throw new Error("No 2D canvas");
  let comments: DrawnComment[] = [];
  let placed: Placed[] = [];
  let placedForLength: number | undefined;
  let drawnState = "";

  const frame = () => {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    if (placedForLength !== timeline.length) {
      placedForLength = timeline.length;
      placed = layOut(comments, timeline.length || Infinity);
      drawnState = "";
    }
    const time = timeline.seconds;
    const state = `${time} ${canvas.clientWidth} ${player.showsComments()}`;
    if (state === drawnState) return;
    drawnState = state;
    if (canvas.width !== canvas.clientWidth) {
      canvas.width = canvas.clientWidth;
      canvas.height = canvas.clientHeight;
    }
    context.reset();
    context.scale(canvas.width / stageWidth, canvas.height / HEIGHT);
    const visible = player.showsComments()
      ? placed.filter(({ start, end }) => start <= time && time < end)
      : [];
    for (const item of visible) draw(context, item, time, stageWidth);
    window.standIn.onScreen = visible.map(({ comment }) => comment);
  };
  frame();

  return (all) => {
    comments = all.filter(({ commands }) => !commands.includes("invisible"));
    placedForLength = undefined;
  };
}

/** Gives each comment the first row that is free, or else the one that has been busy longest. */
function layOut(comments: DrawnComment[], length: number): Placed[] {
  const freeAt = new Map(
    ["naka", "ue", "shita"].map((position) => [position, Array<number>(ROWS).fill(-Infinity)]),
  );
  return comments.map((comment) => {
    const { commands, text, vposMs } = comment;
    const position = commands.find((command) => freeAt.has(command)) ?? "naka";
    const size = FONT_SIZES[commands.find((command) => command in FONT_SIZES) ?? "medium"] ?? 0;
    const colour =
      commands.find((command) => command in COLOURS || /^#[\da-f]{6}$/i.test(command)) ?? "white";
    const scrolls = position === "naka";
    const seconds = scrolls ? SCROLL_SECONDS : (secondsCommand(commands) ?? FIXED_SECONDS);
    // A late comment is pulled forward, so that it finishes in time.
    const start = Math.min(vposMs / 1000 - (scrolls ? 1 : 0), length - seconds);
    const end = start + seconds;
    const rows = Math.min(ROWS, Math.ceil((text.split("\n").length * size) / ROW_HEIGHT));
    const lanes = freeAt.get(position) ?? [];
    const candidates = lanes.slice(0, ROWS - rows + 1);
    const free = candidates.findIndex((time) => time <= start);
    const row = free >= 0 ? free : candidates.indexOf(Math.min(...candidates));
    const share = (text.length * size) / (WIDTH + text.length * size);
    lanes.fill(scrolls ? start + SCROLL_SECONDS * Math.max(share, 0.4) : end, row, row + rows);
    return { comment, position, start, end, row, rows, size, colour: COLOURS[colour] ?? colour };
  });
}

function draw(context: CanvasRenderingContext2D, item: Placed, time: number, stageWidth: number): void {
  const { comment, position, start, end, row, rows, size } = item;
  const lines = comment.text.split("\n");
  context.font = `600 ${size}px "Noto Sans CJK JP", sans-serif`;
  context.textBaseline = "top";
  context.globalAlpha = comment.isTranslucent ? TRANSLUCENT_ALPHA : 1;
  const width = Math.max(...lines.map((line) => context.measureText(line).width));
  const x =
    position === "naka"
      ? stageWidth - ((time - start) / (end - start)) * (stageWidth + width)
      : (stageWidth - width) / 2;
  const top = (position === "shita" ? ROWS - row - rows : row) * ROW_HEIGHT + 8;
  for (const [index, line] of lines.entries()) {
    const y = top + index * size;
    context.fillStyle = "rgb(0 0 0 / 60%)";
    context.fillText(line, x + 3, y + 3);
    context.fillStyle = item.colour;
    context.fillText(line, x, y);
  }
}
