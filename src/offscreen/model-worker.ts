import { Backend } from "../inference/backend.ts";
import { loadExtensionModels } from "../inference/extension-models.ts";
import { type ModelName, Reader } from "../inference/reader.ts";
import type { ModelSetup, StatusListener } from "../messages/engine.ts";
import { type PackedReadings, pack } from "../messages/packed-readings.ts";
import { notify } from "../messages/rpc.ts";
import { openGpu } from "./gpu.ts";
import { serveSupervisor } from "./supervised-worker.ts";

export interface ModelWorkerApi {
  read(texts: string[], model: ModelName): Promise<PackedReadings>;
  countCachedTexts(): Promise<number>;
  /** Resolves once the models that this setup uses for every video are loaded. */
  setUp(setup: ModelSetup): Promise<void>;
}

/** The first video's comments are judged before a GPU trial competes for the processor. */
const GPU_TRIAL_DELAY_MS = 5000;

const loaded = loadExtensionModels().then((models) => {
  const backend = new Backend({
    wasm: models.bert,
    tokenizer: models.tokenizer,
    openGpu,
    onChange(state) {
      if (state.backend === "webgpu" || state.gpu === "failed") reader.forget();
      notify(host.setStatus({ state: "ready", ...state }));
    },
  });
  const reader = new Reader({ ...models, bert: backend.bert });
  return { models, backend, reader };
});
let lastRead: Promise<unknown> | undefined;
let gpuTrial: ReturnType<typeof setTimeout> | undefined;

const api: ModelWorkerApi = {
  async setUp({ backend: choice, lightMode, lastTrial }) {
    const { models, backend, reader } = await loaded;
    reader.skipsBert = lightMode;
    reader.forget();
    // Comments that are already waiting get the fast layer's verdicts before BERT loads.
    await Promise.allSettled([lastRead]);
    if (!lightMode) await models.bert([models.tokenizer.split("").ids]);
    await backend.choose("wasm");
    clearTimeout(gpuTrial);
    if (!lightMode && choice !== "wasm")
      gpuTrial = setTimeout(
        () => backend.choose(choice, lastTrial),
        choice === "auto" ? GPU_TRIAL_DELAY_MS : 0,
      );
  },

  countCachedTexts: async () => (await loaded).reader.cachedCount,

  async read(texts, model) {
    const readings = loaded.then(({ reader }) => reader.read(texts, model));
    lastRead = readings;
    return pack(await readings);
  },
};

const host = serveSupervisor<StatusListener>(api);
