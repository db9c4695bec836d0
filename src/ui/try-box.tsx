import { type ReadonlySignal, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import type { Kind } from "../core/categories.ts";
import { messageOf } from "../core/errors.ts";
import type { Row } from "../core/row.ts";
import { flaggedKinds } from "../core/scores.ts";
import { THRESHOLDS } from "../inference/config.ts";
import { judgeInFull } from "../judge/judge.ts";
import type { EngineClient } from "../messages/engine-client.ts";
import { siteComment } from "../niconico/comment.ts";
import { genreOf } from "../niconico/genres.ts";
import { spellPattern } from "../rules/notation.ts";
import type { Rule } from "../rules/rule.ts";
import { profileFor } from "../settings/active-profile.ts";
import type { Settings } from "../settings/schema.ts";
import { genreOptions } from "./genre-labels.ts";
import { KIND_LABELS, TOPIC_LABELS } from "./labels.ts";
import { localize } from "./language.ts";
import { REASON_LABELS } from "./reasons.ts";
import { Select } from "./select.tsx";

const MAX_LINES = 50;
const TYPING_PAUSE_MS = 150;
const EXAMPLES = [
  "うぽつ",
  "このカレー絶対おいしい",
  "投稿者きもいから消えろ",
  "ネタバレするとこいつ最終回で死ぬよ",
];

const TEXT = localize({
  ja: {
    label: "試すコメント",
    placeholder: "コメントを1行に1つずつ入力",
    examples: "例文を入れる",
    genre: "動画のジャンル",
    noGenre: "ジャンルの指定なし",
    shown: "表示",
    hidden: "非表示",
    reason: "理由：",
    topic: "話題：",
    kinds: "種類：",
    busy: "判定しています…",
    tooMany: `判定するのは最初の${MAX_LINES}行までです。`,
    failed: (cause: string) => `判定できませんでした（${cause}）`,
  },
  en: {
    label: "Comments to try",
    placeholder: "Type Japanese comments, one on each line",
    examples: "Fill in examples",
    genre: "The video's genre",
    noGenre: "No genre",
    shown: "Shown",
    hidden: "Hidden",
    reason: "Reason: ",
    topic: "Topic: ",
    kinds: "Kinds: ",
    busy: "Judging…",
    tooMany: `Only the first ${MAX_LINES} lines are judged.`,
    failed: (cause) => `These could not be judged (${cause}).`,
  },
});

interface Props {
  settings: ReadonlySignal<Settings>;
  rules: ReadonlySignal<Rule[]>;
  engine: EngineClient;
}

type Tried = Row & { kinds: Kind[] };

/** Judges texts as comments on a video of a genre. Coverage and floods need a whole video, so they are off. */
async function tryTexts(
  texts: string[],
  genre: string | undefined,
  settings: Settings,
  engine: EngineClient,
): Promise<Tried[]> {
  const video = { id: "", title: "", tags: [], genre, topic: genreOf(genre)?.topic };
  const profile = { ...profileFor(settings, video), coverage: 100, repeatLimit: 0, floodLimit: 0 };
  const comments = texts.map((text) => siteComment({ text }));
  return (
    await judgeInFull(comments, { engine, profile, video, areUnrelated: true, wanted: ["scores"] })
  ).map((row) => {
    const { scores } = row.reading;
    return { ...row, kinds: scores ? flaggedKinds(scores, THRESHOLDS[profile.strictness]) : [] };
  });
}

function Result({
  comment: { text },
  verdict,
  reading,
  kinds,
  rules,
}: Tried & { rules: Rule[] }): JSX.Element {
  const topic = reading.scores?.topic ?? "other";
  const rule = verdict.ruleId === undefined ? undefined : rules.find(({ id }) => id === verdict.ruleId);
  const otherKinds = kinds.filter((kind) => kind !== verdict.reason).map((kind) => KIND_LABELS[kind]);
  const facts = [
    verdict.reason !== "kept" &&
      `${TEXT.reason}${REASON_LABELS[verdict.reason]}${rule ? ` ${spellPattern(rule)}` : ""}`,
    otherKinds.length > 0 && TEXT.kinds + otherKinds.join(", "),
    verdict.reason !== topic && TEXT.topic + TOPIC_LABELS[topic],
  ];
  return (
    <li class="row">
      <span class={verdict.hidden ? "badge negative" : "badge"}>
        {verdict.hidden ? TEXT.hidden : TEXT.shown}
      </span>
      <span class="grow" lang="ja">
        {text}
      </span>
      <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
    </li>
  );
}

function nonBlankLines(text: string): string[] {
  return text.split("\n").filter((line) => line.trim() !== "");
}

/** Runs any text through the real model, rules and settings. The model loads only once there is a text. */
export function TryBox({ settings, rules, engine }: Props): JSX.Element {
  const input = useSignal("");
  const genre = useSignal("");
  const results = useSignal<Tried[]>([]);
  const failure = useSignal<string | undefined>(undefined);

  useSignalEffect(() => {
    const texts = nonBlankLines(input.value).slice(0, MAX_LINES);
    const current = { genre: genre.value || undefined, settings: settings.value };
    void engine.rulesRevision.value;
    let isStale = false;
    const show = (tried: Tried[], cause?: string) => {
      if (isStale) return;
      results.value = tried;
      failure.value = cause;
    };
    const timer = setTimeout(() => {
      if (texts.length === 0) return show([]);
      tryTexts(texts, current.genre, current.settings, engine).then(show, (error) =>
        show([], messageOf(error)),
      );
    }, TYPING_PAUSE_MS);
    return () => {
      isStale = true;
      clearTimeout(timer);
    };
  });

  const lineCount = nonBlankLines(input.value).length;
  return (
    <>
      <textarea
        class="field"
        rows={4}
        aria-label={TEXT.label}
        placeholder={TEXT.placeholder}
        value={input.value}
        onInput={(event) => (input.value = event.currentTarget.value)}
      />
      <div class="row">
        <button type="button" class="button" onClick={() => (input.value = EXAMPLES.join("\n"))}>
          {TEXT.examples}
        </button>
        <Select
          label={TEXT.genre}
          options={{ "": TEXT.noGenre, ...genreOptions() }}
          value={genre.value}
          onChange={(key) => (genre.value = key)}
        />
      </div>
      <div role="status">
        {failure.value && <p class="notice problem">{TEXT.failed(failure.value)}</p>}
        {lineCount > 0 && results.value.length === 0 && !failure.value && <p class="muted">{TEXT.busy}</p>}
        {results.value.length > 0 && (
          <ul class="lines">
            {results.value.map((tried, index) => (
              <Result key={index} {...tried} rules={rules.value} />
            ))}
          </ul>
        )}
        {lineCount > MAX_LINES && <p class="muted">{TEXT.tooMany}</p>}
      </div>
    </>
  );
}
