const QUOTED = `(?:"[^"]*"|'[^']*'|「[^」]*」)`;
const ARGUMENT = String.raw`(?:${QUOTED}|\S+)`;
const REPLACE_OPTION = "(?:全|単|含む|含まない|コメ|投コメ|部分一致|完全一致)";
const JUMP_TARGET = String.raw`(?:[#＃]\S+|[a-zａ-ｚ]{0,2}[\d０-９]+)`;

const SCRIPTS = [
  "デフォルト|シーク禁止|コメント禁止|ピザ",
  String.raw`逆\s*(?:全|コメ|投コメ)?`,
  String.raw`置換\s+(?:${QUOTED}|${ARGUMENT}\s+${ARGUMENT}(?:\s+${REPLACE_OPTION}){0,3})`,
  String.raw`ジャンプ\s+${JUMP_TARGET}(?:\s.*)?`,
];
const SCRIPT = new RegExp(`^[@＠](?:${SCRIPTS.join("|")})$`);

/** Whether all of a text is one of the uploader's scripts. Its start proves nothing: a viewer can type that too. */
export function isScript(text: string): boolean {
  return SCRIPT.test(text.trimEnd());
}
