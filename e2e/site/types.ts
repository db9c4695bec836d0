/** The wire formats the stand-in speaks. Declared here, not in src/, so a mistake there cannot hide itself. */

export interface WireComment {
  id: string;
  no: number;
  vposMs: number;
  body: string;
  commands: string[];
  userId: string;
  isPremium: boolean;
  score: number;
  postedAt: string;
  nicoruCount: number;
  nicoruId: string | null;
  source: string;
  isMyPost: boolean;
  deleted?: number;
}

export interface WireThread {
  id: string;
  fork: string;
  commentCount: number;
  comments: WireComment[];
}

/** A successful reply of POST /v1/threads. */
export interface Reply {
  meta: { status: number };
  data: { globalComments?: { id: string; count: number }[]; threads: WireThread[]; voltageZone?: unknown };
}

export interface ViewerNg {
  type: "word" | "id" | "command";
  source: string;
}

export interface OwnerNg {
  source: string;
  destination: string;
}

export interface Video {
  id: string;
  title: string;
  reply: Reply;
  /** Seconds. The media file is 2 minutes long for videos up to that length, else 25 minutes. */
  duration: number;
  genre: string | null;
  tags: string[];
  uploader: { id: number; name: string };
  series: { id: number; title: string } | null;
  /** null: logged out. */
  viewerNg: ViewerNg[] | null;
  ownerNg: OwnerNg[];
  ngScoreDisabled: boolean;
  /** Labels by thread id; one that starts with "extra-" marks a thread quoted from another video. */
  threadLabels: Record<string, string>;
  /** The forks whose layer is translucent. */
  translucentForks: string[];
  /** The length of the sponsor screen that follows the video. */
  sponsorSeconds: number;
  /** The watch data's format. "unknown" moves it where no client looks. */
  shape: "v4" | "old" | "unknown";
  /** false: the document has no server-response tag, and the page asks for the JSON instead. */
  hasMeta: boolean;
  /** Where the real site gets a short's watch data is unknown. "unknown" is a route that we do not recognise. */
  shortsRoute: "page" | "api" | "unknown";
  /** The video that autoplay goes on to. */
  next: string | null;
}

export interface SiteRequest {
  method: string;
  url: string;
  /** Names in lower case. */
  headers: Record<string, string>;
  body?: string;
}

export interface SiteResponse {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

/** A comment that passed the site's NG pass, with the text that is drawn after any rewriting. */
export interface DrawnComment extends WireComment {
  threadId: string;
  fork: string;
  text: string;
  isTranslucent: boolean;
}

/** What the page shows to tests as `window.standIn`. */
export interface PageProbe {
  videoId: string | null;
  /** The current video's latest reply, as the page's fetch returned it. */
  reply: Reply | null;
  /** Every answer to /v1/threads since the document loaded, errors and previews included. */
  received: { videoId: string; preview: boolean; status: number; body: unknown }[];
  /** Everything the canvas draws in the course of the video. */
  drawn: DrawnComment[];
  /** What the canvas shows in its current frame. */
  onScreen: DrawnComment[];
  /** Seeks, clicks and shortcuts that reached the player. */
  playerEvents: string[];
  /** On a watch page: does what the site's NG settings do when the viewer adds or removes an entry. */
  editNgList?(method: "POST" | "DELETE", entry: ViewerNg): Promise<void>;
}

declare global {
  interface Window {
    standIn: PageProbe;
  }
}
