import type { MatchRequest } from "../messages/engine.ts";
import { compileRules, type Matcher } from "../rules/matcher.ts";
import type { Matches, Rule } from "../rules/rule.ts";
import { holdLifeline } from "./lifeline.ts";

export type ToRulesWorker = { type: "rules"; json: string } | (MatchRequest & { skipped: string[] });
/** `running` names the regex that is about to run. */
export type FromRulesWorker = { running: string } | { matches: Matches };

const post: (message: FromRulesWorker) => void = self.postMessage.bind(self);
let match: Matcher = compileRules([]);

holdLifeline();
self.onmessage = ({ data }: MessageEvent<ToRulesWorker>) => {
  if (data.type === "rules") {
    match = compileRules(JSON.parse(data.json));
    return;
  }
  const mayRun = ({ id }: Rule) => {
    if (data.skipped.includes(id)) return false;
    post({ running: id });
    return true;
  };
  post({ matches: match(data.comments, data.video, mayRun) });
};
