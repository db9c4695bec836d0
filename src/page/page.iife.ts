// Runs in the page's world, before its first script. It only passes bodies to the content script.
import { hookFetch } from "./hook.ts";
import { reportFailedRequest, routeVideoRequest } from "./video.ts";

hookFetch(routeVideoRequest, reportFailedRequest);
