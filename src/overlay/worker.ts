import type { Clock, FromOverlay, ToOverlay } from "../messages/overlay.ts";
import { Danmaku } from "./danmaku.ts";
import { Screen } from "./screen.ts";

/** The video's clock is coarse. Following every small correction would make comments judder. */
const TOLERATED_DRIFT_SECONDS = 0.05;

function secondsNow({ seconds, rate, readAt }: Clock): number {
  return seconds + (rate * (Date.now() - readAt)) / 1000;
}

function keepsPace(clock: Clock | null, next: Clock | null): boolean {
  if (!clock || !next || next.rate === 0 || next.rate !== clock.rate) return false;
  return Math.abs(secondsNow(next) - secondsNow(clock)) < TOLERATED_DRIFT_SECONDS;
}

function serve(canvas: OffscreenCanvas, port: MessagePort): void {
  const screen = new Screen(canvas);
  let danmaku: Danmaku | undefined;
  let clock: Clock | null = null;
  let frame = 0;

  function draw(): void {
    cancelAnimationFrame(frame);
    screen.clear();
    if (!clock) return;
    danmaku?.draw(secondsNow(clock));
    if (clock.rate > 0) frame = requestAnimationFrame(draw);
  }

  /** Returns whether the picture is now out of date. */
  function apply(command: ToOverlay): boolean {
    switch (command.type) {
      case "reset":
        danmaku?.clear();
        danmaku = new Danmaku(screen, command.ng);
        return false;
      case "comments":
        danmaku?.add(command.comments);
        return false;
      case "looks":
        danmaku?.setLooks(command);
        return true;
      case "view": {
        const resized = screen.resize(command.width);
        if (resized) danmaku?.dropImages();
        if (!resized && keepsPace(clock, command.clock)) return false;
        clock = command.clock;
        return true;
      }
    }
  }

  const reply = (message: FromOverlay) => port.postMessage(message);
  port.onmessage = ({ data: command }: MessageEvent<ToOverlay>) => {
    if (apply(command)) draw();
    reply({ type: "done", id: command.id });
  };
  self.addEventListener("error", ({ message }) => reply({ type: "failed", message }));
}

self.onmessage = ({ data: canvas, ports: [port] }: MessageEvent<OffscreenCanvas>) =>
  port && serve(canvas, port);
