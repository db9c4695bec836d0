import { compileRules, type Matcher } from "../core/rules/matcher.ts";
import type { Matches, Rule } from "../core/rules/rule.ts";
import type { MatchRequest } from "../messages/engine.ts";
import { holdLifeline } from "./lifeline.ts";

export type ToRulesWorker = { type: "rules"; json: string; skipped: string[] } | MatchRequest;
/** `running` names the regex that is about to run. */
export type FromRulesWorker = { running: string } | { matches: Matches };

const post: (message: FromRulesWorker) => void = self.postMessage.bind(self);
let match: Matcher = compileRules([]);

holdLifeline();
self.onmessage = ({ data }: MessageEvent<ToRulesWorker>) => {
  if (data.type === "rules") {
    match = compileRules((JSON.parse(data.json) as Rule[]).filter(({ id }) => !data.skipped.includes(id)));
  } else {
    post({ matches: match(data.comments, data.video, ({ id }) => post({ running: id })) });
  }
};
