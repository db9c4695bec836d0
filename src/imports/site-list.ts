import { commandsOfEntry, type SiteNgLists } from "../niconico/site-ng.ts";
import { Conversion } from "./conversion.ts";

/** The viewer's NG list on Nicovideo itself. */
export function convertSiteList(items: SiteNgLists["viewer"]): Conversion {
  const conversion = new Conversion();
  for (const { type, source } of items) {
    const origin = { text: source };
    if (type === "command") {
      const [pattern = "", ...others] = commandsOfEntry(source);
      // A rule for each would hide more than the entry, which needs them all at once.
      if (others.length > 0) conversion.skip(origin, "commandSequence");
      else conversion.add(origin, { type, pattern });
    } else conversion.add(origin, { type: type === "id" ? "user" : "word", pattern: source });
  }
  return conversion;
}
