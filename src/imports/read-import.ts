import * as v from "valibot";
import { isBackup, readBackup } from "../settings/backup.ts";
import type { StoredValues } from "../settings/formats.ts";
import { convertCollection, convertJsonLines, isJsonLines, RuleLike } from "./comment-filter2.ts";
import type { Conversion } from "./conversion.ts";
import { ImportError } from "./errors.ts";
import { convertMicoBackup, convertMicoText, isMicoText, MicoBackup } from "./mico.ts";
import { convertWordList } from "./word-list.ts";
import { convertZenzaConfig, ZenzaConfig } from "./zenza-watch.ts";

export interface ListImport {
  source: "mico" | "comment-filter2" | "ZenzaWatch" | "FutatsumeWatch" | "words";
  conversion: Conversion;
}
export type Import = ListImport | { source: "backup"; backup: StoredValues };

const RuleList = v.pipe(
  v.array(v.unknown()),
  v.check((entries) => entries.some((entry) => v.is(RuleLike, entry))),
);

/** These must not pass for a list of words, though a word such as [速報] may begin with a bracket. */
const JSON_START = /^[{[][{[\s]*("|$)/;
const JSON_KEY = /[{,]\s*"\w+"\s*:/;
const MARKUP = /^<(\?xml|!doctype|html|packet|chat)\b/i;

function readJson(json: unknown, text: string): Import {
  if (isBackup(json)) return { source: "backup", backup: readBackup(text) };
  const entries = v.is(v.object({ rules: v.unknown() }), json) ? json.rules : [json].flat();
  if (v.is(RuleList, entries)) return { source: "comment-filter2", conversion: convertCollection(entries) };
  if (v.is(MicoBackup, json)) return { source: "mico", conversion: convertMicoBackup(json) };
  if (!v.is(ZenzaConfig, json)) throw new ImportError("unknownFormat");
  const source = Array.isArray(json.wordRegFilter) ? "FutatsumeWatch" : "ZenzaWatch";
  return { source, conversion: convertZenzaConfig(json) };
}

/** Tells the formats apart by content. Throws an `ImportError` or a `BackupError`. */
export function readImport(text: string): Import {
  const trimmed = text.trim();
  if (trimmed === "") throw new ImportError("emptyFile");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), trimmed);
  // A list of one word, such as 114514, is valid JSON too.
  if (json.success && typeof json.output === "object") return readJson(json.output, text);
  if (isJsonLines(text)) return { source: "comment-filter2", conversion: convertJsonLines(text) };
  if (isMicoText(text)) return { source: "mico", conversion: convertMicoText(text) };
  if (JSON_START.test(trimmed) || JSON_KEY.test(text))
    throw new ImportError("brokenJson", json.issues?.[0].received);
  if (MARKUP.test(trimmed)) throw new ImportError("unknownFormat");
  return { source: "words", conversion: convertWordList(text) };
}
