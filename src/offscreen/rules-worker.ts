import type { Video } from "../core/comment.ts";
import { notify } from "../messages/rpc.ts";
import { compileRules, type Matchable, type MatchesByIndex } from "../rules/matcher.ts";
import { serveSupervisor } from "./supervised-worker.ts";

export interface RulesWorkerApi {
  compile(json: string): void;
  match(comments: Matchable[], video: Video | undefined, skippedIds: string[]): MatchesByIndex;
}

export interface RegexListener {
  regexStarts(ruleId: string): void;
}

let match = compileRules([]);

const api: RulesWorkerApi = {
  compile(json) {
    match = compileRules(JSON.parse(json));
  },
  match: (comments, video, skippedIds) =>
    match(comments, video, ({ id }) => {
      if (skippedIds.includes(id)) return false;
      notify(host.regexStarts(id));
      return true;
    }),
};

const host = serveSupervisor<RegexListener>(api);
