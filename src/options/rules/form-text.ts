import type { Rule } from "../../rules/rule.ts";
import { localize } from "../../ui/language.ts";
import type { DraftFault } from "./draft.ts";

export const TEXT = localize({
  ja: {
    action: "動作",
    type: "ルールの種類",
    pattern: "内容",
    scope: "適用範囲",
    idOrAddress: "IDまたはURL",
    tagName: "タグ名またはURL",
    add: "追加",
    save: "保存",
    cancel: "キャンセル",
  },
  en: {
    action: "Action",
    type: "Type",
    pattern: "Pattern",
    scope: "Applies to",
    idOrAddress: "Id or address",
    tagName: "Tag name or address",
    add: "Add",
    save: "Save",
    cancel: "Cancel",
  },
});

export const TYPE_HINTS = localize<Record<Rule["type"], string>>({
  ja: {
    word: "この言葉を含むコメント。全角と半角、大文字と小文字、ひらがなとカタカナは区別しません。",
    text: "全体がこの文と同じコメント。全角と半角、大文字と小文字、ひらがなとカタカナは区別しません。Shift+Enterで改行できます。",
    regex: "JavaScriptの正規表現に一致するコメント。フラグは /w{10,}/i のように付けます。",
    user: "このユーザーのコメント。ユーザーページのURLでも指定できます。プレーヤー内の一覧からなら、IDを調べずに追加できます。",
    command: "big や red など、このコマンドが付いたコメント。",
    score: "ニコニコのNG共有スコアがこの値以下のコメント。-1000 がNG共有レベルの「強」にあたります。",
  },
  en: {
    word: "Comments that contain it, whatever the width, case or kana.",
    text: "Comments that are just this, whatever the width, case or kana. Shift+Enter starts a new line.",
    regex: "Comments that match a JavaScript regex. For flags, write it as /w{10,}/i.",
    user: "Comments by this user, given by id or by their page's address. The list in the player can block a poster without either.",
    command: "Comments that carry this command, such as big or red.",
    score: "Comments whose shared NG score is this or lower. The site's highest level is -1000.",
  },
});

export const FAULTS = localize<Record<DraftFault["type"], string>>({
  ja: {
    empty: "内容を入力してください。",
    notANumber: "-1000 のような負の整数を入力してください。",
    notNegative: "0以上ではすべてのコメントが対象になります。負の整数を入力してください。",
    badRegex: "正規表現に誤りがあります：",
    stickyFlag: "y フラグは使えません。先頭に一致させるには ^ を使ってください。",
    severalCommands: "コマンドは1つずつ追加してください。",
    severalLines:
      "改行を使えるのは「全文一致」だけです。複数のワードは、1つずつ追加するか、ファイルにして取り込んでください。",
    badUser: "ユーザーIDか、ユーザーページのURLを入力してください。",
    namedChannel:
      "このURLにはチャンネルのIDが含まれていません。ch2525 のようなIDか、それを含むURLを入力してください。動画ページにあるチャンネルへのリンクをコピーしてみてください。",
    duplicate: "同じルールがすでにあります。",
    badScope: "適用範囲を読み取れません。ID（タグなら名前）か、ページのURLを入力してください。",
  },
  en: {
    empty: "Please enter a pattern.",
    notANumber: "Please enter a negative whole number, such as -1000.",
    notNegative: "Zero or more would take every comment. Please enter a negative number.",
    badRegex: "This regex cannot be used: ",
    stickyFlag: "The y flag cannot be used. To match at the start, use ^.",
    severalCommands: "Please add one command at a time.",
    severalLines:
      "Only a whole text can have several lines. Please add words one at a time, or import them as a file.",
    badUser: "Please enter a user id, or the address of the user's page.",
    namedChannel:
      "This address does not hold the channel's id. Please enter the id, such as ch2525, or an address with it. Try copying the link to the channel from one of its videos.",
    duplicate: "You already have this rule.",
    badScope: "Please say where it applies: by an id, a tag's name, or the page's address.",
  },
});
