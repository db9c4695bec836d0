#!/usr/bin/env node
import { Option, program } from "commander";
import { version } from "../../package.json";
import { messageOf } from "../core/errors.ts";
import { addChoiceFlags } from "./choices.ts";
import { classify } from "./classify.ts";
import { filter } from "./filter.ts";

const CLASSIFY_EXAMPLES = [
  "echo このカレーおいしそう | komefurui classify",
  "komefurui classify --all < lines.txt > scores.jsonl",
];
const FILTER_EXAMPLES = [
  "komefurui filter sm9.xml > sm9.filtered.xml",
  "komefurui filter --hide spoiler,feud --coverage 70 --genre anime --explain episode.json > calm.json",
  "komefurui filter --settings komefurui-backup.json --out filtered archive/*.xml",
];

function examples(lines: string[]): string {
  return ["", "Examples:", ...lines.map((line) => `  ${line}`)].join("\n");
}

program
  .name("komefurui")
  .description("Sifts Nicovideo comments on this device.")
  .version(version)
  .addHelpText("after", examples([...CLASSIFY_EXAMPLES, ...FILTER_EXAMPLES]));

program
  .command("classify")
  .description("read one comment a line from standard input, and write one JSON object a line")
  .addOption(
    new Option("--depth <depth>", "the fast layer alone, BERT for doubtful texts, or BERT for all")
      .choices(["fast", "stack", "bert"])
      .default("stack"),
  )
  .option("--all", "add the sorts, the names, the value of an opinion, and how easy the text is to read")
  .addHelpText("after", examples(CLASSIFY_EXAMPLES))
  .action(classify);

const filterCommand = program
  .command("filter")
  .description("write saved comment files again in the same format, less their hidden comments")
  .argument("<files...>", "/v1/threads JSON, yt-dlp's comments JSON, legacy XML or JSON, or NCV logs")
  .option("--out <dir>", "write each file into this folder, instead of one to standard output")
  .option("--explain", "list each hidden comment with its reason on standard error")
  .addHelpText("after", examples(FILTER_EXAMPLES))
  .action(filter);
addChoiceFlags(filterCommand);

// A reader that stops early, as `head` does, is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" && process.exit());
}

await program.parseAsync().catch((error) => program.error(`komefurui: ${messageOf(error)}`));
