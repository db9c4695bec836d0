import type { Difference, SkipReason } from "../imports/conversion.ts";
import { localize } from "./language.ts";

/** Why an entry of an imported list was left out, or how it changed. */
export const REMARK_LABELS = localize<Record<SkipReason | Difference, string>>({
  ja: {
    badRegex: "正規表現に誤りがあります",
    empty: "中身が空です",
    unreadable: "ルールとして読み取れません",
    styleOnly: "装飾だけを外すルールです。取り込むとコメントごと隠れてしまいます",
    rewrites: "コメントを書き換えるルールには対応していません",
    nicoruCondition: "ルールごとのニコる条件には対応していません。「フィルター」でまとめて設定できます",
    exclusion: "「特定の動画を除く」という条件には対応していません",
    nestedScopes: "複数の条件を重ねたルールには対応していません",
    regexNotOnText: "正規表現はコメント本文にだけ使えます",
    commandSequence: "コマンドは1つずつしか指定できません",
    notAboutComments: "コメントを対象にしたルールではありません",
    unknownDirective: "対応していないディレクティブか、その中にあるルールです",
    setting: "ルールではなく設定です。近い項目が「フィルター」にあります",
    posterNotBlocked: "一致したコメントだけを隠し、書いたユーザーはNGにしません",
    stickyDropped: "y フラグを外したため、コメントの途中にも一致します",
    wholeCommand: "コマンド名が完全に一致するときだけ隠します",
    edgeSpace: "前後の空白もワードの一部として扱います",
  },
  en: {
    badRegex: "The regex is invalid",
    empty: "It is empty",
    unreadable: "It cannot be read as a rule",
    styleOnly: "It only strips a style, where a rule here would hide the comment",
    rewrites: "Komefurui does not rewrite comments",
    nicoruCondition: "A single rule cannot depend on nicoru. Filter has one setting for all",
    exclusion: "A rule cannot apply everywhere but on certain videos",
    nestedScopes: "A rule cannot combine several conditions",
    regexNotOnText: "A regex can match only a comment's text",
    commandSequence: "A rule takes one command, not several",
    notAboutComments: "It is not a rule about comments",
    unknownDirective: "It is an unknown directive, or lies inside one",
    setting: "It is a setting, not a rule. Filter has the nearest match",
    posterNotBlocked: "It hides the comments that match, and no longer blocks their posters",
    stickyDropped: "Without the y flag it also matches in mid-comment",
    wholeCommand: "It matches the whole command, and no longer part of one",
    edgeSpace: "The space at its start or end counts as part of the word",
  },
});
