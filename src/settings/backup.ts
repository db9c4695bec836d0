import * as v from "valibot";
import { messageOf } from "../core/errors.ts";
import { RuleSchema } from "../rules/rule.ts";
import { FORMAT_VERSION } from "./format-version.ts";
import { readStored, type StoredValues } from "./formats.ts";
import { parseSettings } from "./schema.ts";

const FORMAT = "komefurui-backup";

const MESSAGES = {
  brokenJson: "the backup is not valid JSON, and may have been cut short",
  unknownFormat: "this is not a Komefurui backup",
  newer: "the backup was made by a newer version of Komefurui",
  damaged: "the backup has a missing or bad value",
};

export class BackupError extends Error {
  readonly reason: keyof typeof MESSAGES;
  readonly detail: string | undefined;

  constructor(reason: BackupError["reason"], detail?: string) {
    super(detail ? `${MESSAGES[reason]} (${detail})` : MESSAGES[reason]);
    this.reason = reason;
    this.detail = detail;
  }
}

const Marked = v.looseObject({ format: v.literal(FORMAT) });
const Backup = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  settings: v.looseObject({}),
  rules: v.pipe(
    v.array(RuleSchema),
    v.check((rules) => new Set(rules.map(({ id }) => id)).size === rules.length),
  ),
});

export function writeBackup({ settings, rules }: StoredValues): string {
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, settings, rules }, null, 2)}\n`;
}

export function isBackup(json: unknown): json is v.InferOutput<typeof Marked> {
  return v.is(Marked, json);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** The path of the first value that parsing replaced with its default. A missing value does not count. */
function firstReset(given: unknown, read: unknown, path: string): string | undefined {
  if (given === undefined) return undefined;
  const areAlike = isObject(given) && isObject(read) && Array.isArray(given) === Array.isArray(read);
  // A list that was reset has other items than it had.
  if (!areAlike || given.length !== read.length) return given === read ? undefined : path;
  return Object.keys(read)
    .map((key) => firstReset(given[key], read[key], `${path}.${key}`))
    .find(Boolean);
}

function parseJson(text: string): unknown {
  try {
    // Trimming also takes off a byte order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    throw new BackupError("brokenJson", messageOf(error));
  }
}

/** Reads a backup whole, or throws a `BackupError`: restoring half of one would lose data unnoticed. */
export function readBackup(text: string): StoredValues {
  const json = parseJson(text);
  if (!isBackup(json)) throw new BackupError("unknownFormat");
  if (typeof json.version === "number" && json.version > FORMAT_VERSION) throw new BackupError("newer");
  const parsed = v.safeParse(Backup, json, { abortEarly: true });
  if (!parsed.success) throw new BackupError("damaged", v.getDotPath(parsed.issues[0]) ?? undefined);

  // Checked before an older version is converted, which changes good values too.
  const reset = firstReset(json.settings, parseSettings(json.settings), "settings");
  if (reset) throw new BackupError("damaged", reset);
  const { version } = parsed.output;
  const settings = readStored("settings", { version, value: json.settings });
  return { settings, rules: readStored("rules", { version, value: parsed.output.rules }) };
}
