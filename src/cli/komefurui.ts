#!/usr/bin/env node
import { Option, program } from "commander";
import { version } from "../../package.json";
import { messageOf } from "../core/errors.ts";
import { addChoiceFlags } from "./choices.ts";
import { classify } from "./classify.ts";
import { printable } from "./escapes.ts";
import { filter } from "./filter.ts";

const CLASSIFY_EXAMPLES = [
  "echo このカレーおいしそう | komefurui classify",
  "komefurui classify --all < lines.txt > scores.jsonl",
];
const FILTER_EXAMPLES = [
  "komefurui filter sm9.xml > sm9.filtered.xml",
  "komefurui filter --hide spoiler,feud --coverage 70 --genre anime --explain episode.json > calm.json",
  "komefurui filter --settings komefurui-backup.json --out filtered archive/*.xml",
  "komefurui filter --out filtered --removed removed.jsonl archive",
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
  .argument("<files...>", "XML, JSON or JSON Lines files, folders, patterns, or - for standard input")
  .option("--out <dir>", "write each file into this folder, instead of one to standard output")
  .option("--removed <file>", "also write the hidden comments to this file, as JSON Lines")
  .option("--explain", "list each hidden comment with its reason on standard error")
  .addHelpText("after", examples(FILTER_EXAMPLES))
  .action(filter);
addChoiceFlags(filterCommand);

// Each write deals with its own failure. Without a listener, these would end the process with no message.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});
process.on("SIGXFSZ", () => {});

await program.parseAsync().catch((error) => program.error(printable(`komefurui: ${messageOf(error)}`)));
