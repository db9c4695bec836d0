// A GPU trial takes seconds and memory, and its result holds until the browser or the model changes.
import type { BackendState, TrialResult } from "../inference/backend.ts";
import { MODEL_VERSION } from "../inference/config.ts";

const KEY = "gpuTrial";
const CONDITIONS = `${MODEL_VERSION} ${navigator.userAgent} `;

export function lastTrial(): TrialResult | undefined {
  const stored = localStorage.getItem(KEY);
  return stored?.startsWith(CONDITIONS) ? (stored.slice(CONDITIONS.length) as TrialResult) : undefined;
}

/** A missing or failed GPU may be back tomorrow, so neither is remembered. */
export function rememberTrial({ backend, gpu }: BackendState): void {
  const result = backend === "webgpu" ? "faster" : gpu;
  if (result === "failed" || result === "noAdapter") localStorage.removeItem(KEY);
  else if (result) localStorage.setItem(KEY, CONDITIONS + result);
}
