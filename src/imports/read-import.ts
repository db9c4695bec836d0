import * as v from "valibot";
import { isBackup, readBackup } from "../settings/backup.ts";
import type { StoredValues } from "../settings/formats.ts";
import { convertCollection, convertJsonLines, isJsonLines, RuleLike } from "./comment-filter2.ts";
import type { Conversion } from "./conversion.ts";
import { ImportError, MAX_FILE_MB } from "./errors.ts";
import { convertMicoBackup, convertMicoText, isMicoText, MicoBackup } from "./mico.ts";
import { convertZenzaConfig, ZenzaConfig } from "./zenza-watch.ts";

export interface ListImport {
  source: "mico" | "comment-filter2" | "ZenzaWatch";
  conversion: Conversion;
}
export type Import = ListImport | { source: "backup"; backup: StoredValues };

const RuleList = v.pipe(
  v.array(v.unknown()),
  v.check((entries) => entries.some((entry) => v.is(RuleLike, entry))),
);

function readJson(json: unknown, text: string): Import {
  if (isBackup(json)) return { source: "backup", backup: readBackup(text) };
  const entries = v.is(v.object({ rules: v.unknown() }), json) ? json.rules : [json].flat();
  if (v.is(RuleList, entries)) return { source: "comment-filter2", conversion: convertCollection(entries) };
  if (v.is(MicoBackup, json)) return { source: "mico", conversion: convertMicoBackup(json) };
  if (v.is(ZenzaConfig, json)) return { source: "ZenzaWatch", conversion: convertZenzaConfig(json) };
  throw new ImportError("unknownFormat");
}

/** Tells the formats apart by content. Throws an `ImportError` or a `BackupError`. */
export function readImport(text: string): Import {
  if (text.trim() === "") throw new ImportError("emptyFile");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (json.success) return readJson(json.output, text);
  if (isJsonLines(text)) return { source: "comment-filter2", conversion: convertJsonLines(text) };
  if (isMicoText(text)) return { source: "mico", conversion: convertMicoText(text) };
  if (/^[{[]/m.test(text.trimStart())) throw new ImportError("brokenJson", json.issues[0].received);
  throw new ImportError("unknownFormat");
}

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new ImportError("notUtf8");
  }
}

export async function readImportFile(file: Blob): Promise<Import> {
  if (file.size > MAX_FILE_MB * 2 ** 20) throw new ImportError("tooLarge");
  return readImport(decode(await file.arrayBuffer()));
}
