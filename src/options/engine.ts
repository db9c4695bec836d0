import { EngineClient } from "../messages/engine-client.ts";

export const engine = new EngineClient();
