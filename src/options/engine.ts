import { EngineClient } from "../messages/engine-client.ts";
import { rules, settings } from "../ui/state.ts";

export const engine = new EngineClient(settings.current, rules.current);
