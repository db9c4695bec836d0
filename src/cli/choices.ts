import { type Command, InvalidArgumentError, Option } from "commander";
import * as v from "valibot";
import { KINDS, SOURCES, STRICTNESS_LEVELS, TOPIC_GROUPS, TOXIC_KINDS } from "../core/categories.ts";
import type { Video } from "../core/comment.ts";
import { READING_LEVELS } from "../core/extras.ts";
import type { Profile } from "../core/profile.ts";
import { readText } from "../files/read.ts";
import type { Depth } from "../inference/reader.ts";
import { GENRES, genreOf } from "../niconico/genres.ts";
import type { Rule } from "../rules/rule.ts";
import { readBackup } from "../settings/backup.ts";
import { PRESETS, type PresetName } from "../settings/presets.ts";
import { DEFAULT_SETTINGS, PROFILE_FIELDS, profileForGenre } from "../settings/schema.ts";
import { naming } from "./naming.ts";

/** What to filter by. */
export interface Choices {
  profile: Profile;
  rules: Rule[];
  video: Video;
  depth: Depth;
}

/** Flags that set one field of the profile have that field's name. */
export interface ChoiceFlags extends Partial<Profile> {
  settings?: string;
  preset?: PresetName;
  hide?: string[];
  show?: string[];
  muteName?: string[];
  light?: true;
  genre?: string;
  title?: string;
  tag?: string[];
  video?: string;
  series?: string;
  uploader?: string;
}

const CATEGORIES: readonly string[] = ["toxic", ...KINDS, ...TOPIC_GROUPS, ...SOURCES];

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

function numberFor(field: keyof Profile): (text: string) => unknown {
  return (text) => {
    const parsed = v.safeParse(PROFILE_FIELDS[field], /^\d+$/.test(text) ? Number(text) : text);
    if (!parsed.success) throw new InvalidArgumentError(`${parsed.issues[0].message}.`);
    return parsed.output;
  };
}

export function addChoiceFlags(command: Command): Command {
  return command
    .optionsGroup("What to hide (later lines override earlier ones):")
    .option("--settings <backup>", "settings and rules from a backup file of the extension")
    .addOption(new Option("--preset <name>", "one of the popup's presets").choices(Object.keys(PRESETS)))
    .option("--hide <list>", `also hide these, separated by commas: ${CATEGORIES.join(", ")}`, categories)
    .option("--show <list>", "show these", categories)
    .option("--coverage <percent>", "keep this share, 10 to 100, most on topic first", numberFor("coverage"))
    .addOption(new Option("--strictness <level>", "how readily a kind is hidden").choices(STRICTNESS_LEVELS))
    .option(
      "--flood-limit <copies>",
      "copies of a text to keep in each window; 0 keeps all",
      numberFor("floodLimit"),
    )
    .option("--flood-window-seconds <seconds>", "that window", numberFor("floodWindowSeconds"))
    .option("--liked-from <nicoru>", "spare comments with this many nicoru", numberFor("likedFrom"))
    .option("--offender-from <count>", "hide all by a poster caught this often", numberFor("offenderFrom"))
    .option("--mute-name <name>", "hide comments that mention this name; repeatable", collect)
    .option("--hide-other-works", "hide comments that name a work which --title and --tag do not")
    .addOption(
      new Option("--reading-level <level>", "hide what is harder to read").choices([
        "off",
        ...READING_LEVELS,
      ]),
    )
    .option("--light", "use the fast layer alone")
    .optionsGroup("The video, which comment files do not name:")
    .addOption(new Option("--genre <key>", "its genre").choices(Object.keys(GENRES)))
    .option("--title <text>", "its title")
    .option("--tag <tag>", "one of its tags; repeatable", collect)
    .option("--video <id>", "its id, for rules limited to a video")
    .option("--series <id>", "its series, likewise")
    .option("--uploader <id>", "its uploader, likewise");
}

export async function readChoices(flags: ChoiceFlags): Promise<Choices> {
  const { settings: backup, preset, hide = [], show = [], muteName = [], genre } = flags;
  const { settings, rules } = backup
    ? await naming(backup, async () => readBackup(await readText(backup)))
    : { settings: DEFAULT_SETTINGS, rules: [] };

  const base = { ...profileForGenre(settings, genre), ...(preset && PRESETS[preset]) };
  const hidden = <Name extends string>(all: readonly Name[], before: readonly Name[]) =>
    all.filter((name) => (before.includes(name) || hide.includes(name)) && !show.includes(name));
  const profile: Profile = {
    ...base,
    ...Object.fromEntries(Object.entries(flags).filter(([name]) => name in PROFILE_FIELDS)),
    hiddenKinds: hidden(KINDS, base.hiddenKinds),
    hiddenTopics: hidden(TOPIC_GROUPS, base.hiddenTopics),
    hiddenSources: hidden(SOURCES, base.hiddenSources),
    mutedNames: [...base.mutedNames, ...muteName],
  };
  if (profile.hideOtherWorks && !flags.title && !flags.tag) {
    throw new Error("hiding other works needs --title or --tag, to tell which work is the video's own");
  }

  const video: Video = {
    id: flags.video ?? "",
    title: flags.title ?? "",
    tags: flags.tag ?? [],
    genre,
    topic: genreOf(genre)?.topic,
    seriesId: flags.series,
    uploaderId: flags.uploader,
  };
  return { profile, rules, video, depth: flags.light || settings.lightMode ? "fast" : "stack" };
}
