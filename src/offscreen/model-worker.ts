import { messageOf } from "../core/errors.ts";
import { Backend } from "../inference/backend.ts";
import { EXTENSION_PLATFORM } from "../inference/extension-platform.ts";
import { loadExtras, type ReadExtras } from "../inference/extras.ts";
import { openGpu } from "../inference/gpu.ts";
import { Scorer } from "../inference/scorer.ts";
import { loadStack } from "../inference/stack.ts";
import { readAll, type Stage } from "../inference/stage.ts";
import {
  type EngineConfig,
  type EngineEvent,
  type EngineFault,
  encodeTable,
  type JobEvent,
  type ModelRequest,
} from "../messages/engine.ts";
import { holdLifeline } from "./lifeline.ts";
import { inTurn, inTurns } from "./turns.ts";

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
      if (state.backend === "webgpu" || state.gpu === "failed") scorer.forget();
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
let extrasModel: Promise<ReadExtras> | undefined;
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
  const { scorer, backend, loadBert } = await model;
  scorer.forget();
  // This queues behind the jobs that are waiting, so the fast layer answers them before BERT loads.
  if (!lightMode) await loadBert();
  await backend.choose("wasm");
  clearTimeout(gpuTrial);
  if (!lightMode && choice !== "wasm")
    gpuTrial = setTimeout(() => backend.choose(choice), choice === "auto" ? GPU_TRIAL_DELAY_MS : 0);
}

async function* scoreJob(id: string, texts: string[]): AsyncGenerator<JobEvent> {
  const { scorer } = await model;
  for await (const { indices, table } of inTurns(scorer.score(texts, isLightMode ? "fast" : "stack"))) {
    yield { type: "scores", id, indices, table: encodeTable(table) };
  }
}

async function* extrasJob(id: string, texts: string[]): AsyncGenerator<JobEvent> {
  await model;
  extrasModel ??= inTurn(() => loadExtras(EXTENSION_PLATFORM));
  for await (const update of inTurns((await extrasModel)(texts))) yield { type: "extras", id, ...update };
}

/** The main model carries on without this one, which the next job loads afresh. */
function dropExtras(error: unknown): EngineFault {
  extrasModel = undefined;
  return { cause: "extras", detail: messageOf(error) };
}

async function runJob(id: string, events: AsyncGenerator<JobEvent>, onError: typeof report): Promise<void> {
  wanted.add(id);
  try {
    for await (const event of events) {
      if (!wanted.has(id)) return;
      post(event);
    }
    post({ type: "done", id });
  } catch (error) {
    post({ type: "failed", id, fault: onError(error) });
  } finally {
    wanted.delete(id);
  }
}

holdLifeline();
self.onmessage = ({ data: request }: MessageEvent<ModelRequest>) => {
  if (request.type === "score") void runJob(request.id, scoreJob(request.id, request.texts), report);
  else if (request.type === "extras")
    void runJob(request.id, extrasJob(request.id, request.texts), dropExtras);
  else if (request.type === "cancel") wanted.delete(request.id);
  else configure(request).catch(report);
};
