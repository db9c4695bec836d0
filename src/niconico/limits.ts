/** Past either limit a reply or file is not filtered. The busiest real video has about 5,000 comments. */
export const MAX_COMMENTS = 200_000;
export const MAX_BYTES = 64 * 1024 * 1024;

export class TooLargeError extends Error {
  override message =
    `too large: the limits are ${MAX_COMMENTS.toLocaleString("en")} comments and ${MAX_BYTES / 2 ** 20} MB`;
}
