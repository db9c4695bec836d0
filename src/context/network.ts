/** Each unit is its weights followed by its bias. */
type Layer = readonly (readonly number[])[];

/** As the trainer writes it. */
export interface Network {
  hidden: Layer;
  output: Layer;
  /** However odd its inputs, the network lowers and raises a logit by less than these. */
  most_down: number;
  most_up: number;
}

function weigh(unit: readonly number[], inputs: readonly number[]): number {
  let sum = unit[inputs.length] as number;
  for (let at = 0; at < inputs.length; at++) sum += (unit[at] as number) * (inputs[at] as number);
  return sum;
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** What to add to each kind's logit. */
export function shiftsOf(network: Network, features: readonly number[]): number[] {
  if (network.hidden[0]?.length !== features.length + 1) {
    throw new Error("The context stage was fitted to other rows than these.");
  }
  const hidden = network.hidden.map((unit) => {
    const sum = weigh(unit, features);
    return sum * sigmoid(sum);
  });
  return network.output.map((unit) => {
    const sum = weigh(unit, hidden);
    const most = sum < 0 ? network.most_down : network.most_up;
    return most * Math.tanh(sum / most);
  });
}
