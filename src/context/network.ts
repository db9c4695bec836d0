import { sigmoid } from "../core/odds.ts";

/** Its weights, followed by its bias. */
type Unit = readonly number[];
/** Has a multiple of four units. */
type Layer = readonly Unit[];

/** As the trainer writes it. */
export interface Network {
  hidden: Layer;
  output: Layer;
  /** However odd its inputs, the network lowers and raises each kind's logit by less than these. */
  most_down: number;
  most_up: readonly number[];
}

/** Takes the units four at a time, which halves the time: their sums do not wait on each other. */
function weigh(layer: Layer, inputs: readonly number[]): number[] {
  const sums: number[] = [];
  for (let unit = 0; unit < layer.length; unit += 4) {
    const a = layer[unit] as Unit;
    const b = layer[unit + 1] as Unit;
    const c = layer[unit + 2] as Unit;
    const d = layer[unit + 3] as Unit;
    let sumA = a[inputs.length] as number;
    let sumB = b[inputs.length] as number;
    let sumC = c[inputs.length] as number;
    let sumD = d[inputs.length] as number;
    for (let at = 0; at < inputs.length; at++) {
      const input = inputs[at] as number;
      sumA += (a[at] as number) * input;
      sumB += (b[at] as number) * input;
      sumC += (c[at] as number) * input;
      sumD += (d[at] as number) * input;
    }
    sums.push(sumA, sumB, sumC, sumD);
  }
  return sums;
}

/** What to add to each kind's logit. */
export function shiftsOf(network: Network, features: readonly number[]): number[] {
  if (network.hidden[0]?.length !== features.length + 1) {
    throw new Error("The context stage was fitted to other rows than these.");
  }
  const hidden = weigh(network.hidden, features).map((sum) => sum * sigmoid(sum));
  return weigh(network.output, hidden).map((sum, kind) => {
    const most = sum < 0 ? network.most_down : (network.most_up[kind] as number);
    return most * Math.tanh(sum / most);
  });
}
