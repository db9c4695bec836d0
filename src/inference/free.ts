/**
 * Frees large files at once, where an idle worker would keep them as garbage for good. Sending them to a port
 * that is then closed is the one way that makes the browser let go of its own reference too.
 */
export function free(files: readonly Uint8Array[]): void {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(
    null,
    files.map(({ buffer }) => buffer as ArrayBuffer),
  );
  port2.close();
}
