// Ports carry JSON only, so floats travel as base64. One string holds many texts' rows, which spares the page
// a buffer for each.
import type { Extras } from "../core/extras.ts";
import type { TextReading } from "../inference/reader.ts";

/** One model's readings of some texts. */
export interface PackedReadings {
  /** The rows end to end. Empty if the model gave none. */
  columns: string;
  extras: Extras[];
}

/** One worker's part of an answer. `indices` says which of the call's texts it has read. */
export type PackedShare = PackedReadings & { indices: number[] };

export function pack(readings: readonly TextReading[]): PackedReadings {
  const width = readings[0]?.columns?.length ?? 0;
  const table = new Float32Array(readings.length * width);
  for (const [row, { columns = [] }] of readings.entries()) table.set(columns, row * width);
  return {
    columns: new Uint8Array(table.buffer).toBase64(),
    extras: readings.flatMap(({ extras }) => extras ?? []),
  };
}

/** The readings in the order of the call's texts. */
export function unpack(shares: readonly PackedShare[]): TextReading[] {
  const readings = new Array<TextReading>(shares.reduce((sum, { indices }) => sum + indices.length, 0));
  for (const { indices, columns, extras } of shares) {
    const table = new Float32Array(Uint8Array.fromBase64(columns).buffer);
    const width = table.length / indices.length;
    for (const [row, index] of indices.entries()) {
      const own = width > 0 ? table.subarray(row * width, (row + 1) * width) : undefined;
      readings[index] = { columns: own, extras: extras[row] };
    }
  }
  return readings;
}
