import type { Clock, OverlayApi, OverlayHost } from "../messages/overlay.ts";
import { connect, messageChannel, notify } from "../messages/rpc.ts";
import { Danmaku } from "./danmaku.ts";
import { setStage } from "./library.ts";
import { Screen } from "./screen.ts";

/** The video's clock is coarse. Following every small correction would make comments judder. */
const TOLERATED_DRIFT_SECONDS = 0.05;

function secondsNow({ seconds, rate, readAt, until }: Clock): number {
  return Math.min(seconds + (rate * (Date.now() - readAt)) / 1000, until);
}

function keepsPace(clock: Clock | null, next: Clock | null): boolean {
  if (!clock || !next || next.rate === 0 || next.rate !== clock.rate) return false;
  if (next.until !== clock.until || next.length !== clock.length) return false;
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
    const seconds = secondsNow(clock);
    danmaku?.setLength(clock.length);
    danmaku?.draw(seconds);
    if (clock.rate > 0 && seconds < clock.until) frame = requestAnimationFrame(draw);
  }

  const api: OverlayApi = {
    reset(staging) {
      danmaku?.clear();
      setStage(staging.isShort);
      danmaku = new Danmaku(screen, staging);
    },
    addComments: (comments) => danmaku?.add(comments),
    setPlan(plan) {
      danmaku?.setPlan(plan);
      draw();
    },
    setView(width, next) {
      const resized = screen.resize(width);
      if (resized) danmaku?.dropImages();
      if (!resized && keepsPace(clock, next)) return;
      clock = next;
      draw();
    },
  };
  const host = connect<OverlayHost>(messageChannel(port), api);
  self.addEventListener("error", ({ message }) => notify(host.reportFailure(message)));
}

self.onmessage = ({ data: canvas, ports: [port] }: MessageEvent<OffscreenCanvas>) =>
  port && serve(canvas, port);
