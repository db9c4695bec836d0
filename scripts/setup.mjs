// Installs the dependencies unless they are already in place. Plain JavaScript, as nothing is installed yet.
import { spawnSync } from "node:child_process";

// For an npm too old to know package.json's allowScripts: onnxruntime-node would download CUDA libraries.
const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: "skip" };
const npm = (command, stdio) => spawnSync(`npm ${command}`, { shell: true, stdio, env }).status;

// Standard output is left to the command that follows, which may be writing JSON.
if (npm("ls", "ignore") !== 0) process.exit(npm("ci --loglevel=error", ["ignore", 2, 2]) ?? 1);
