// Installs the dependencies unless they are already in place. Plain JavaScript, as nothing is installed yet.
import { spawnSync } from "node:child_process";

const npm = (command, stdio) => spawnSync(`npm ${command}`, { shell: true, stdio }).status;

// Standard output is left to the command that follows, which may be writing JSON.
if (npm("ls", "ignore") !== 0) process.exit(npm("ci --loglevel=error", ["ignore", 2, 2]) ?? 1);
