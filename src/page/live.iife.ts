// Runs in the world of a broadcast's page, before its first script.
import { hookFetch } from "./hook.ts";
import { followViewer, routeLiveRequest } from "./live.ts";

followViewer();
hookFetch(routeLiveRequest);
