import { find } from "./dom.ts";

const TICK_MS = 50;

/** The player's own clock. It runs on through the sponsor screen, while the video stands at its end. */
export class Timeline extends EventTarget {
  sponsorSeconds = 0;
  readonly #video: HTMLVideoElement;
  #intoSponsor = 0;
  #isSponsorPlaying = false;

  constructor(root: HTMLElement, signal: AbortSignal) {
    super();
    this.#video = find<HTMLVideoElement>(root, '[data-name="video-content"]');
    this.#video.addEventListener("ended", () => (this.#isSponsorPlaying ||= this.#intoSponsor === 0));
    const bar = find(root, ".seek");
    bar.addEventListener("click", ({ clientX }) => {
      const { left, width } = bar.getBoundingClientRect();
      this.#seek(((clientX - left) / width) * this.length);
    });
    const timer = setInterval(() => {
      this.#advance();
      this.#show(bar);
      this.dispatchEvent(new Event("tick"));
    }, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  get seconds(): number {
    return this.#video.currentTime + this.#intoSponsor;
  }

  get length(): number {
    return (this.#video.duration || 0) + this.sponsorSeconds;
  }

  get isPlaying(): boolean {
    return this.#isSponsorPlaying || !this.#video.paused;
  }

  get isOnSponsor(): boolean {
    return this.#intoSponsor > 0 && this.#intoSponsor < this.sponsorSeconds;
  }

  togglePlay(): void {
    if (this.isOnSponsor) this.#isSponsorPlaying = !this.#isSponsorPlaying;
    // play() rejects when a pause or a navigation overtakes it.
    else if (this.#video.paused) this.#video.play().catch(() => {});
    else this.#video.pause();
  }

  #seek(seconds: number): void {
    this.#intoSponsor = Math.max(0, seconds - this.#video.duration);
    this.#isSponsorPlaying = this.isOnSponsor && this.isPlaying;
    this.#video.currentTime = seconds;
  }

  #advance(): void {
    if (this.#video.currentTime < this.#video.duration) {
      this.#intoSponsor = 0;
      this.#isSponsorPlaying = false;
    }
    if (!this.#isSponsorPlaying) return;
    this.#intoSponsor = Math.min(this.#intoSponsor + TICK_MS / 1000, this.sponsorSeconds);
    if (this.#intoSponsor < this.sponsorSeconds) return;
    this.#isSponsorPlaying = false;
    this.dispatchEvent(new Event("ended"));
  }

  /** The real bar's precision, and which part of it has the label, are unknown. These are the awkward choices. */
  #show(bar: HTMLElement): void {
    const played = find(bar, '[role="slider"]');
    const values = { "aria-valuenow": Math.floor(this.seconds), "aria-valuemax": this.length };
    for (const [name, value] of Object.entries(values)) {
      if (played.getAttribute(name) !== String(value)) played.setAttribute(name, String(value));
    }
    played.style.width = `${(100 * values["aria-valuenow"]) / this.length}%`;
  }
}
