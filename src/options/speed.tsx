import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { EngineStatus } from "../messages/engine.ts";
import type { Settings } from "../settings/schema.ts";
import { Setting } from "../ui/controls/setting.tsx";
import { localize } from "../ui/language.ts";
import { settings } from "../ui/state.ts";
import { Card } from "./card.tsx";
import { engine } from "./engine.ts";

const TEXT = localize({
  ja: {
    title: "判定の速さ",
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
  const status = engine.status.value;
  return (
    <Card title={TEXT.title}>
      <Setting name="lightMode" />
      <Setting name="backend" />
      <p class={status.state === "failed" ? "notice problem" : "notice"} role="status">
        {describe(status, settings.current.value)}
      </p>
    </Card>
  );
}
