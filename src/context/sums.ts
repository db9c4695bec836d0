import type { Timeline } from "./scene.ts";

/** Puts the lines of a timeline into groups. A line may be a member of several groups, or of none. */
export class Groups<Key> {
  /** The line of each member, rising. */
  readonly lines: number[] = [];
  /** The group of each member, numbered from 0. */
  readonly numbers: number[] = [];
  readonly #known = new Map<Key, number>();

  get count(): number {
    return this.#known.size;
  }

  /** Returns the number of the group. */
  add(line: number, key: Key): number {
    let number = this.#known.get(key);
    if (number === undefined) {
      number = this.#known.size;
      this.#known.set(key, number);
    }
    this.lines.push(line);
    this.numbers.push(number);
    return number;
  }
}

/** Members between two chances to pause. */
const STEP = 20_000;

/** A row-major table. */
export interface Table {
  values: Float32Array;
  width: number;
}

export interface Reach {
  side: "before" | "after" | "both";
  /** A line this far away counts 1/e. */
  fadeMs: number;
}

/**
 * For each member, the sum of the rows of its group's other members. One running sum a group keeps the
 * cost linear, however many lines share an instant, a poster or a word.
 */
export function* sumOthers<Key>(
  { clockMs, seesAhead }: Timeline,
  { lines, numbers, count }: Groups<Key>,
  { values, width }: Table,
  { side, fadeMs }: Reach,
): Generator<void, Float32Array> {
  const sums = new Float32Array(lines.length * width);
  const running = new Float64Array(count * width);
  const lastMs = new Float64Array(count);
  const sweep = (from: number, to: number, isBackwards: boolean): void => {
    for (let nth = from; nth < to; nth++) {
      const member = isBackwards ? lines.length - 1 - nth : nth;
      const line = lines[member] as number;
      const group = numbers[member] as number;
      const nowMs = clockMs[line] as number;
      const kept = fadeMs === Infinity ? 1 : Math.exp(-Math.abs(nowMs - (lastMs[group] as number)) / fadeMs);
      lastMs[group] = nowMs;
      for (let column = 0; column < width; column++) {
        const others = (running[group * width + column] as number) * kept;
        (sums[member * width + column] as number) += others;
        running[group * width + column] = others + (values[line * width + column] as number);
      }
    }
  };
  for (const isBackwards of [false, true]) {
    if (isBackwards ? side === "before" || !seesAhead : side === "after") continue;
    running.fill(0);
    for (let from = 0; from < lines.length; from += STEP) {
      yield;
      sweep(from, Math.min(from + STEP, lines.length), isBackwards);
    }
  }
  return sums;
}
