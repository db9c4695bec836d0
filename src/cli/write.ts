import { writeFileSync } from "node:fs";
import { appendFile, mkdir, stat } from "node:fs/promises";
import { Socket } from "node:net";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { naming } from "./naming.ts";

// On a nearly full disk one write stores a part of its data and reports no error. write-file-atomic, and
// Node's standard streams when they lead to a file, take that for success. The calls used here write on.

export type Append = (text: string) => Promise<void>;

/** Replaces a file with what `fill` appends, once all of that is on the disk. After a failure it is as it was. */
export async function writeWhole(path: string, fill: (append: Append) => Promise<void>): Promise<void> {
  await naming(path, async () => {
    const earlier = await stat(path).catch(() => undefined);
    if (earlier && !earlier.isFile()) throw new Error("not a plain file, so it cannot be replaced");
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, "", {
      tmpfileCreated: (temporary) => fill((text) => appendFile(temporary, text)),
    });
  });
}

/** Writes all of a text or throws. False means that the reader has left, as `head` does, which is no error. */
export async function print(stream: NodeJS.WritableStream & { fd: number }, text: string): Promise<boolean> {
  const { fd } = stream;
  return naming(fd === process.stdout.fd ? "standard output" : "standard error", async () => {
    // Pipes and terminals are sockets.
    if (!(stream instanceof Socket)) {
      writeFileSync(fd, text);
      return true;
    }
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      stream.write(text, done),
    );
    if (error && error.code !== "EPIPE") throw error;
    return !error;
  });
}
