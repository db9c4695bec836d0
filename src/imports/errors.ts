/** Well above a backup of all that the browser lets us store, which is 10 MB. */
export const MAX_FILE_MB = 32;
export const MAX_ENTRIES = 100_000;

/** Why a whole file was refused. */
export class ImportError extends Error {
  readonly reason: "tooLarge" | "tooMany" | "notUtf8" | "emptyFile" | "brokenJson" | "unknownFormat";
  readonly detail: string | undefined;

  constructor(reason: ImportError["reason"], detail?: string) {
    super(detail ? `${reason}: ${detail}` : reason);
    this.reason = reason;
    this.detail = detail;
  }
}
