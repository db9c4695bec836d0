#!/usr/bin/env node
import { Option, program } from "commander";
import { version } from "../../package.json";
import { messageOf } from "../core/errors.ts";
import { classify } from "./classify.ts";
import { filter } from "./filter.ts";

program.name("komefurui").description("Sifts Nicovideo comments on this device.").version(version);

program
  .command("classify")
  .description("read one comment a line from standard input, and write one JSON object a line")
  .addOption(
    new Option("--depth <depth>", "the fast layer alone, BERT for doubtful texts, or BERT for all")
      .choices(["fast", "stack", "bert"])
      .default("stack"),
  )
  .option("--all", "add the names, the value of an opinion, and how easy the text is to read")
  .action(classify);

program
  .command("filter")
  .description("write a /v1/threads file to standard output, less its hidden comments")
  .argument("<file>")
  .action(filter);

await program.parseAsync().catch((error) => program.error(`komefurui: ${messageOf(error)}`));
