import type { ServerResponse } from "node:http";

/** One stream of the message server. A client that comes late gets it from the start. */
export class Segment {
  readonly url: string;
  readonly #written: Uint8Array[] = [];
  readonly #clients = new Set<ServerResponse>();
  #hasEnded = false;

  constructor(url: string) {
    this.url = url;
  }

  /** How many requests are reading it now. */
  get readers(): number {
    return this.#clients.size;
  }

  serve(response: ServerResponse): void {
    response.flushHeaders();
    for (const bytes of this.#written) response.write(bytes);
    if (this.#hasEnded) response.end();
    this.#clients.add(response);
    response.on("close", () => this.#clients.delete(response));
  }

  write(bytes: Uint8Array): void {
    this.#written.push(bytes);
    for (const client of this.#clients) client.write(bytes);
  }

  end(): void {
    this.#hasEnded = true;
    for (const client of this.#clients) client.end();
  }

  /** Drops the connections in mid-stream. */
  break(): void {
    for (const client of this.#clients) client.socket?.end();
  }
}
