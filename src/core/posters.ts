// What a poster's comments, taken together, say about the rest of them.

export const OFFENDING_KINDS = ["abuse", "feud", "gripe"] as const;
/** A regular who posts a hundred comments will have a few flagged, and is no offender. */
const OFFENDERS_SHARE = 1 / 3;

/** One poster's record on a video or broadcast. A unit counts as one comment. */
export interface Conduct {
  comments: number;
  /** Comments of the offending kinds. */
  flagged: number;
  /** Comments that block rules hid, by the rule's id. */
  blocked: Readonly<Record<string, number>>;
  hasSpoilt: boolean;
}

export const NO_CONDUCT: Conduct = { comments: 0, flagged: 0, blocked: {}, hasSpoilt: false };

export interface Deed {
  isFlagged: boolean;
  isSpoiler: boolean;
  blockedBy: string | undefined;
}

export function withDeed(before: Conduct, { isFlagged, isSpoiler, blockedBy }: Deed): Conduct {
  const { comments, flagged, blocked, hasSpoilt } = before;
  return {
    comments: comments + 1,
    flagged: flagged + Number(isFlagged && blockedBy === undefined),
    blocked: blockedBy === undefined ? blocked : { ...blocked, [blockedBy]: (blocked[blockedBy] ?? 0) + 1 },
    hasSpoilt: hasSpoilt || isSpoiler,
  };
}

/** `isInForce` tells whether a rule still holds, since one that was undone no longer counts. */
export function isOffender(
  { comments, flagged, blocked }: Conduct,
  from: number,
  isInForce: (ruleId: string) => boolean = () => true,
): boolean {
  const offences = Object.entries(blocked).reduce(
    (sum, [id, count]) => sum + (isInForce(id) ? count : 0),
    flagged,
  );
  return from > 0 && offences >= from && offences >= OFFENDERS_SHARE * comments;
}
