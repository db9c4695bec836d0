import type { Rule } from "./rule.ts";

/** Each takes the id alone, or the address of its page. */
const IDS = {
  video: /^(?:.*\/(?:watch|shorts)\/|.*nico\.ms\/)?((?:[a-z]{2})?\d+)(?:[/?#].*)?$/,
  series: /^(?:.*\/series\/)?(\d+)(?:[/?#].*)?$/,
  uploader: /^(?:.*\/(?:user|channel)\/|.*ch\.nicovideo\.jp\/(?=ch))?((?:ch)?\d+)(?:[/?#].*)?$/,
};
const USER_PAGE = /\/user\/(\d+)(?:[/?#]|$)/;
/** A tag's videos, or its article in the site's encyclopedia. */
const TAG_PAGE = /nicovideo\.jp\/(?:tag\w*|(?:t\/)?a)\/([^/?#]+)/;

const isAddress = (text: string): boolean => /^https?:\/\/|nicovideo\.jp\/|nico\.ms\//.test(text);

/** Such as ch.nicovideo.jp/name. Only a request to the site could tell which channel that is. */
export function isNamedChannel(text: string): boolean {
  return /ch\.nicovideo\.jp\/\w/.test(text) && readScopeValue("uploader", text) === undefined;
}

/** Undefined for the address of another kind of page. */
export function readUserId(text: string): string | undefined {
  return isAddress(text) ? USER_PAGE.exec(text)?.[1] : text;
}

function readTag(text: string): string | undefined {
  if (!isAddress(text)) return text;
  const encoded = TAG_PAGE.exec(text)?.[1];
  try {
    return encoded && decodeURIComponent(encoded);
  } catch {
    return undefined;
  }
}

/** The id or name that a text gives, as itself or as its page's address. */
export function readScopeValue(type: NonNullable<Rule["scope"]>["type"], text: string): string | undefined {
  if (type === "genre") return text;
  if (type === "tag") return readTag(text.trim());
  return IDS[type].exec(text.normalize("NFKC").trim().toLowerCase())?.[1];
}

/** A rule that was imported, or stored by an older version, may hold an address where an id is meant. */
export function withoutAddresses(rule: Rule): Rule {
  const { type, pattern, scope } = rule;
  return {
    ...rule,
    ...(type === "user" && { pattern: readUserId(pattern) ?? pattern }),
    ...(scope && { scope: { ...scope, value: readScopeValue(scope.type, scope.value) ?? scope.value } }),
  };
}
