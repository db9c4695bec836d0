import type { SiteNgLists } from "../niconico/site-ng.ts";
import { Conversion } from "./conversion.ts";

/** The viewer's NG list on Nicovideo itself. */
export function convertSiteList(items: SiteNgLists["viewer"]): Conversion {
  const conversion = new Conversion();
  for (const { type, source } of items) {
    if (type === "command") conversion.skip({ text: source }, "styleOnly");
    else conversion.add({ text: source }, { type: type === "id" ? "user" : "word", pattern: source });
  }
  return conversion;
}
