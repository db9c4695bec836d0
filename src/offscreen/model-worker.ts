import { messageOf } from "../core/errors.ts";
import { Backend } from "../inference/backend.ts";
import { EXTENSION_PLATFORM } from "../inference/extension-platform.ts";
import { openGpu } from "../inference/gpu.ts";
import { Scorer } from "../inference/scorer.ts";
import { loadStack } from "../inference/stack.ts";
import { readAll, type Stage } from "../inference/stage.ts";
import {
  type EngineConfig,
  type EngineEvent,
  type EngineFault,
  encodeTable,
  type ModelRequest,
} from "../messages/engine.ts";
import { holdLifeline } from "./lifeline.ts";
import { inTurns } from "./turns.ts";

/** The first video's comments are judged before a GPU trial competes for the processor. */
const GPU_TRIAL_DELAY_MS = 5000;

const post: (event: EngineEvent) => void = self.postMessage.bind(self);

async function load(): Promise<{ scorer: Scorer; backend: Backend; loadBert(): Promise<unknown> }> {
  const stack = await loadStack(EXTENSION_PLATFORM);
  const trialWasm: Stage = (items) => inTurns(stack.bert(items));
  const backend = new Backend({
    wasm: stack.bert,
    trialWasm,
    tokenize: stack.tokenize,
    openGpu,
    onChange(state) {
      scorer.forget();
      post({ type: "status", status: { state: "ready", ...state } });
    },
  });
  const scorer = new Scorer({ ...stack, bert: (items) => backend.bert(items) });
  return {
    scorer,
    backend,
    loadBert: () => readAll(trialWasm, [{ ids: stack.tokenize("") }]),
  };
}

const model = load();
const wanted = new Set<string>();
let isLightMode = false;
let gpuTrial: ReturnType<typeof setTimeout> | undefined;

function report(error: unknown): EngineFault {
  const fault: EngineFault = { cause: "model", detail: messageOf(error) };
  post({ type: "status", status: { state: "failed", fault } });
  return fault;
}

async function configure({ backend: choice, lightMode }: EngineConfig): Promise<void> {
  isLightMode = lightMode;
  const { backend, loadBert } = await model;
  // This queues behind the jobs that are waiting, so the fast layer answers them before BERT loads.
  if (!lightMode) await loadBert();
  await backend.choose("wasm");
  clearTimeout(gpuTrial);
  if (!lightMode && choice !== "wasm")
    gpuTrial = setTimeout(() => backend.choose(choice), choice === "auto" ? GPU_TRIAL_DELAY_MS : 0);
}

async function runJob(id: string, texts: string[]): Promise<void> {
  wanted.add(id);
  try {
    const { scorer } = await model;
    for await (const { indices, table } of inTurns(scorer.score(texts, isLightMode ? "fast" : "stack"))) {
      if (!wanted.has(id)) return;
      post({ type: "scores", id, indices, table: encodeTable(table) });
    }
    post({ type: "done", id });
  } catch (error) {
    post({ type: "failed", id, fault: report(error) });
  } finally {
    wanted.delete(id);
  }
}

holdLifeline();
self.onmessage = ({ data: request }: MessageEvent<ModelRequest>) => {
  if (request.type === "score") void runJob(request.id, request.texts);
  else if (request.type === "cancel") wanted.delete(request.id);
  else configure(request).catch(report);
};
