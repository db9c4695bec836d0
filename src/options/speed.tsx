import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { EngineStatus } from "../messages/engine.ts";
import type { Settings } from "../settings/schema.ts";
import { localize } from "../ui/language.ts";
import { Segmented } from "../ui/segmented.tsx";
import { Setting, SwitchSetting } from "../ui/setting.tsx";
import { Card } from "./card.tsx";
import { editSettings, engine, settings } from "./state.ts";

const TEXT = localize({
  ja: {
    title: "判定の速さ",
    light: "軽量モード",
    lightHint: "小さなモデルだけで判定します。動作は軽くなりますが、見逃しや誤判定が増えます",
    backend: "計算方法",
    backendHint: "「自動」は、GPUのほうが速く、結果も一致するときだけGPUを使います",
    choices: { auto: "自動", wasm: "CPU", webgpu: "GPU" },
    loading: "モデルを読み込んでいます…",
    failed: (cause: string) => `モデルを実行できません（${cause}）`,
    inUse: { wasm: "CPU（WebAssembly）で実行中です。", webgpu: "GPU（WebGPU）で実行中です。" },
    noGpu: {
      light: "軽量モードではGPUを使いません。",
      chosen: "設定によりGPUは使いません。",
      trying: "GPUが使えるか調べています…",
      noAdapter: "このブラウザではWebGPUに対応したGPUが見つかりません。",
      slower: "GPUも試しましたが、CPUより速くなりませんでした。",
      mismatch: "GPUは計算結果がCPUと一致しなかったため使いません。",
      failed: "GPUはエラーが起きたため使いません。",
    },
  },
  en: {
    title: "Speed",
    light: "Light mode",
    lightHint: "Judges with the small model alone: less work for your device, and more mistakes",
    backend: "Back end",
    backendHint: "Automatic takes the GPU only where it is faster and gives the same results",
    choices: { auto: "Automatic", wasm: "CPU", webgpu: "GPU" },
    loading: "Loading the model…",
    failed: (cause) => `The model cannot run (${cause}).`,
    inUse: { wasm: "Running on the CPU (WebAssembly). ", webgpu: "Running on the GPU (WebGPU)." },
    noGpu: {
      light: "Light mode has no use for WebGPU.",
      chosen: "You have turned WebGPU off.",
      trying: "Trying WebGPU…",
      noAdapter: "WebGPU is not in use: this browser offers no suitable GPU.",
      slower: "WebGPU is not in use: it was no faster here.",
      mismatch: "WebGPU is not in use: its results differed from the CPU's.",
      failed: "WebGPU is not in use: it failed when tried.",
    },
  },
});

function describe(status: EngineStatus, { lightMode, backend }: Settings): string {
  if (status.state === "loading") return TEXT.loading;
  if (status.state === "failed") return TEXT.failed(status.fault.detail ?? status.fault.cause);
  if (status.backend === "webgpu") return TEXT.inUse.webgpu;
  if (lightMode) return TEXT.inUse.wasm + TEXT.noGpu.light;
  return TEXT.inUse.wasm + TEXT.noGpu[backend === "wasm" ? "chosen" : (status.gpu ?? "trying")];
}

export function Speed(): JSX.Element {
  useEffect(() => engine.warm(), []);
  const current = settings.current.value;
  const status = engine.status.value;
  return (
    <Card title={TEXT.title}>
      <SwitchSetting
        label={TEXT.light}
        hint={TEXT.lightHint}
        isOn={current.lightMode}
        onChange={(lightMode) => editSettings((old) => ({ ...old, lightMode }))}
      />
      <Setting label={TEXT.backend} hint={TEXT.backendHint}>
        <Segmented
          label={TEXT.backend}
          options={TEXT.choices}
          value={current.backend}
          onChange={(backend) => editSettings((old) => ({ ...old, backend }))}
        />
      </Setting>
      <p class={status.state === "failed" ? "notice problem" : "notice"} role="status">
        {describe(status, current)}
      </p>
    </Card>
  );
}
