import { type Command, InvalidArgumentError, Option } from "commander";
import * as v from "valibot";
import { TOXIC_KINDS } from "../core/categories.ts";
import type { Video } from "../core/comment.ts";
import type { Profile } from "../core/profile.ts";
import { readText } from "../files/read.ts";
import type { Depth } from "../inference/reader.ts";
import { GENRES, genreOf } from "../niconico/genres.ts";
import type { Rule } from "../rules/rule.ts";
import { profileFor } from "../settings/active-profile.ts";
import { readBackup } from "../settings/backup.ts";
import type { Declaration } from "../settings/declaration.ts";
import { withChange } from "../settings/edits.ts";
import { PRESETS, type PresetName } from "../settings/presets.ts";
import { DECLARATIONS, DEFAULT_SETTINGS, type SettingName } from "../settings/schema.ts";
import { naming } from "./naming.ts";

/** What to filter by. */
export interface Choices {
  profile: Profile;
  rules: Rule[];
  video: Video;
  depth: Depth;
}

/** The flags that belong to no single setting. Commander puts those of the declarations beside them. */
export interface ChoiceFlags {
  settings?: string;
  preset?: PresetName;
  hide?: string[];
  show?: string[];
  firstWatch?: true;
  genre?: string;
  title?: string;
  tag?: string[];
  video?: string;
  series?: string;
  uploader?: string;
}

const CHECKLISTS = Object.values(DECLARATIONS).flatMap(({ control }) =>
  control.type === "checklist" ? control : [],
);
const CATEGORIES = ["toxic", ...CHECKLISTS.flatMap(({ options }) => Object.keys(options))];

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function categories(list: string, earlier: string[] = []): string[] {
  const names = list.split(",").map((name) => name.trim());
  const unknown = names.find((name) => !CATEGORIES.includes(name));
  if (unknown !== undefined)
    throw new InvalidArgumentError(`"${unknown}" is none of ${CATEGORIES.join(", ")}.`);
  return [...earlier, ...names.flatMap((name) => (name === "toxic" ? TOXIC_KINDS : name))];
}

function optionFor({ flag, control, schema }: Declaration): Option | undefined {
  if (!flag) return undefined;
  const option = new Option(flag.usage, flag.help);
  if (control.type === "switch") return option;
  if (control.type === "choice") return option.choices(Object.keys(control.options));
  if (control.type === "names" || control.type === "words") return option.argParser(collect);
  return option.argParser((text) => {
    const parsed = v.safeParse(schema, /^\d+$/.test(text) ? Number(text) : text);
    if (!parsed.success) throw new InvalidArgumentError(`${parsed.issues[0].message}.`);
    return parsed.output;
  });
}

export function addChoiceFlags(command: Command): Command {
  command
    .optionsGroup("What to hide (later lines override earlier ones):")
    .option("--settings <backup>", "settings and rules from a backup file of the extension")
    .addOption(new Option("--preset <name>", "one of the popup's presets").choices(Object.keys(PRESETS)))
    .option("--hide <list>", `also hide these, separated by commas: ${CATEGORIES.join(", ")}`, categories)
    .option("--show <list>", "show these", categories);
  for (const option of Object.values(DECLARATIONS).map(optionFor)) if (option) command.addOption(option);
  return command
    .option("--first-watch", "hide spoilers strictly, and their posters' other doubtful comments")
    .optionsGroup("The video, which comment files do not name:")
    .addOption(new Option("--genre <key>", "its genre").choices(Object.keys(GENRES)))
    .option("--title <text>", "its title")
    .option("--tag <tag>", "one of its tags; repeatable", collect)
    .option("--video <id>", "its id, for rules limited to a video")
    .option("--series <id>", "its series, for rules and choices limited to one")
    .option("--uploader <id>", "its uploader, for rules limited to one");
}

/** A setting's value after the flags. A flag adds to a list, and replaces anything else. */
function valueAfter(flags: ChoiceFlags, declaration: Declaration, before: unknown): unknown {
  const { control } = declaration;
  if (control.type === "checklist") {
    const hidden = (before as string[])
      .concat(flags.hide ?? [])
      .filter((name) => !flags.show?.includes(name));
    return Object.keys(control.options).filter((name) => hidden.includes(name));
  }
  const option = optionFor(declaration);
  const given = option && Reflect.get(flags, option.attributeName());
  return Array.isArray(before) ? before.concat(given ?? []) : (given ?? before);
}

export async function readChoices(flags: ChoiceFlags): Promise<Choices> {
  const { settings: backup, preset, genre } = flags;
  const { settings: stored, rules } = backup
    ? await naming(backup, async () => readBackup(await readText(backup)))
    : { settings: DEFAULT_SETTINGS, rules: [] };
  const settings = withChange(stored, genre, (values) => {
    const base = { ...values, ...(preset && PRESETS[preset]) };
    const names = Object.keys(DECLARATIONS) as SettingName[];
    return Object.fromEntries(names.map((name) => [name, valueAfter(flags, DECLARATIONS[name], base[name])]));
  });
  const video: Video = {
    id: flags.video ?? "",
    title: flags.title ?? "",
    tags: flags.tag ?? [],
    genre,
    topic: genreOf(genre)?.topic,
    seriesId: flags.series,
    uploaderId: flags.uploader,
  };
  const stated = profileFor(settings, video);
  const profile: Profile = {
    ...stated,
    // `--show` outranks the series' choices too.
    hiddenSorts: stated.hiddenSorts.filter((sort) => !flags.show?.includes(sort)),
    firstWatch: flags.firstWatch ?? stated.firstWatch,
  };
  if (profile.hideOtherWorks && !flags.title && !flags.tag) {
    throw new Error("hiding other works needs --title or --tag, to tell which work is the video's own");
  }
  return { profile, rules, video, depth: settings.lightMode ? "fast" : "stack" };
}
