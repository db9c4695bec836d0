import * as v from "valibot";
import type { SiteComment } from "./comment.ts";

/** A list in which one unknown entry does not cost us the others. */
function listOf<Schema extends v.GenericSchema>(schema: Schema) {
  return v.pipe(
    v.fallback(v.array(v.unknown()), []),
    v.transform((items) => items.filter((item): item is v.InferOutput<Schema> => v.is(schema, item))),
  );
}

const Source = v.pipe(v.string(), v.nonEmpty());
const ViewerItem = v.object({ type: v.picklist(["word", "id", "command"]), source: Source });
const UploaderItem = v.object({ source: Source, destination: v.string() });

export interface SiteNgLists {
  isScoreDisabled: boolean;
  /** Each entry hides the comments that it matches. */
  viewer: v.InferOutput<typeof ViewerItem>[];
  /** Rewrites that the uploader set for everyone. */
  uploader: v.InferOutput<typeof UploaderItem>[];
}

export const NO_NG_LISTS: SiteNgLists = { isScoreDisabled: false, viewer: [], uploader: [] };

/** Reads `comment.ng` of the watch data. */
export const NgListsSchema = v.fallback(
  v.pipe(
    v.object({
      ngScore: v.fallback(v.object({ isDisabled: v.boolean() }), { isDisabled: false }),
      viewer: v.fallback(v.object({ items: listOf(ViewerItem) }), { items: [] }),
      owner: v.optional(listOf(UploaderItem), []),
    }),
    v.transform(
      ({ ngScore, viewer, owner }): SiteNgLists => ({
        isScoreDisabled: ngScore.isDisabled,
        viewer: viewer.items,
        uploader: owner,
      }),
    ),
  ),
  NO_NG_LISTS,
);

const NgListReply = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ data: v.object({ items: v.pipe(v.array(v.unknown()), listOf(ViewerItem)) }) }),
);

/** The site answers every reading or edit of the viewer's list with the whole list. Undefined for any other shape. */
export function readViewerNgList(json: string): SiteNgLists["viewer"] | undefined {
  const parsed = v.safeParse(NgListReply, json);
  return parsed.success ? parsed.output.data.items : undefined;
}

/** The commands that a comment must all have for a command entry to match it. */
export function commandsOfEntry(source: string): string[] {
  return source.toLowerCase().match(/[^\s+]+/g) ?? [];
}

const SCORE_LIMITS = { high: -1000, middle: -4800, low: -10_000, none: -Infinity };

/** What the viewer chose in the site's player: the shared NG level, and whether their own list applies. */
export interface NgChoices {
  level: keyof typeof SCORE_LIMITS;
  isListOn: boolean;
}

/** The site keeps each preference in localStorage as `{ data: { NAME: { data: VALUE } } }`. */
function readPreference<Value>(
  json: string | null,
  name: string,
  schema: v.GenericSchema<Value>,
): Value | undefined {
  const Stored = v.pipe(
    v.string(),
    v.parseJson(),
    v.object({ data: v.object({ [name]: v.object({ data: schema }) }) }),
  );
  const stored = v.safeParse(Stored, json);
  return stored.success ? stored.output.data[name]?.data : undefined;
}

export function readNgChoices(storage: Pick<Storage, "getItem">): NgChoices {
  const Level = v.picklist(["high", "middle", "low", "none"]);
  return {
    level: readPreference(storage.getItem("nvpc:watch"), "ngScoreThreshold", Level) ?? "middle",
    isListOn:
      readPreference(storage.getItem("@nvweb-packages/comments:userng:v2"), "isEnabled", v.boolean()) ?? true,
  };
}

/** Sources disagree on whether case and line breaks count, so a word matches if it would either way. */
function wordTest(words: readonly string[]): (text: string) => boolean {
  if (words.length === 0) return () => false;
  const lowered = words.map((word) => word.toLowerCase());
  return (text) => {
    const flat = text.replace(/[\r\n]/g, "").toLowerCase();
    return words.some((word) => text.includes(word)) || lowered.some((word) => flat.includes(word));
  };
}

function commandTest(entries: readonly string[]): (commands: readonly string[]) => boolean {
  const sets = entries.map(commandsOfEntry).filter((set) => set.length > 0);
  return (commands) =>
    sets.some((set) => set.every((wanted) => commands.some((command) => command.toLowerCase() === wanted)));
}

/** The site hides these in the browser, after the reply has reached it. */
export function siteNgTest(
  lists: SiteNgLists,
  { level, isListOn }: NgChoices,
): (comment: SiteComment) => boolean {
  const scoreLimit = SCORE_LIMITS[lists.isScoreDisabled ? "none" : level];
  const sources = (type: string) =>
    lists.viewer.filter((item) => isListOn && item.type === type).map(({ source }) => source);
  const hasWord = wordTest(sources("word"));
  const hasCommands = commandTest(sources("command"));
  const users = new Set(sources("id"));
  return ({ isUploaders, ngScore, userId, text, commands }) =>
    !isUploaders && (ngScore <= scoreLimit || users.has(userId) || hasWord(text) || hasCommands(commands));
}
