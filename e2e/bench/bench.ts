// npm run bench: see docs/performance.md.
import { execSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { Option, program } from "commander";
import { readDrafts } from "../support/drafts.ts";
import { commandLine } from "./command-line.ts";
import { inFirefox } from "./firefox.ts";
import { Inputs } from "./inputs.ts";
import { interfaces } from "./interfaces.ts";
import { live, liveMemory } from "./live.ts";
import { memory } from "./memory.ts";
import { ruleCost } from "./rules.ts";
import { soak } from "./soak.ts";
import { againstStock, bySize, withBusyCore } from "./videos.ts";

const SECTIONS: Record<string, (inputs: Inputs, rounds: number) => Promise<object>> = {
  stock: againstStock,
  sizes: bySize,
  busy: withBusyCore,
  firefox: inFirefox,
  rules: ruleCost,
  interfaces,
  cli: commandLine,
  live,
  memory,
  "live-memory": liveMemory,
  soak,
};
/** These take minutes or need Firefox, and run only when named. */
const ON_REQUEST = ["firefox", "memory", "live-memory", "soak"];

program
  .argument("[files...]", "saved comment files; by default a model-written sample")
  .option("--json", "print one JSON object")
  .option("--rounds <count>", "rounds to take each median over", Number, 5)
  .addOption(
    new Option("--only <sections...>")
      .choices(Object.keys(SECTIONS))
      .default(Object.keys(SECTIONS).filter((name) => !ON_REQUEST.includes(name))),
  )
  .parse();
const { json, rounds, only } = program.opts<{ json?: true; rounds: number; only: string[] }>();
const paths = program.args.map((path) => resolve(process.env.INIT_CWD ?? "", path));
const inputs = new Inputs(await Promise.all(paths.map(readDrafts)));

execSync("npm run -s build", { stdio: ["ignore", 2, 2] });
const report = { input: inputs.description, cpu: cpus()[0]?.model, cores: availableParallelism(), rounds };
for (const name of only) {
  console.error(`Timing: ${name}`);
  Object.assign(report, await SECTIONS[name]?.(inputs, rounds));
}

const text = JSON.stringify(report, (_, value) =>
  typeof value === "number" ? Number(value.toPrecision(3)) : value,
);
if (json) console.log(text);
else console.dir(JSON.parse(text), { depth: null });
