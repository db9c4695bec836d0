// A shorts page holds several players at once, one in each entry of its playlist.
import { isShortsPage, watchIdOf } from "./urls.ts";

const ENTRY = '[data-playlist-type="shorts"]';
const ACTIVE_ENTRY = `${ENTRY}[data-playlist-state="active"]`;

/** The attributes that change when the viewer moves to another short. */
export const ENTRY_ATTRIBUTES = ["data-playlist-state", "data-playlist-entry-id"];

/** The entry that is playing. Null on other pages, and on a shorts page that has no playlist. */
export function findActiveEntry(): HTMLElement | null {
  return isShortsPage(location) ? document.querySelector<HTMLElement>(ACTIVE_ENTRY) : null;
}

/** The ids of the shorts that have a player on the page, playing or on standby. */
export function entryIds(): string[] {
  return [...document.querySelectorAll<HTMLElement>(ENTRY)].flatMap(
    ({ dataset }) => dataset.playlistEntryId ?? [],
  );
}

/** The id of what the page is playing. On shorts, the address may lag behind the playlist. */
export function playingId(): string | undefined {
  return findActiveEntry()?.dataset.playlistEntryId ?? watchIdOf(new URL(location.href));
}

/** Calls back whenever `playingId` may give something new. Only on shorts does that take watching the page. */
export function followPlayingId(onChange: () => void): void {
  const observer = new MutationObserver(onChange);
  const followAddress = () => {
    if (isShortsPage(location)) {
      observer.observe(document, { subtree: true, childList: true, attributeFilter: ENTRY_ATTRIBUTES });
    } else observer.disconnect();
    onChange();
  };
  navigation.addEventListener("currententrychange", followAddress);
  followAddress();
}
