export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Another context was closed, or stopped answering, before it answered a call. */
export class NoAnswerError extends Error {
  override name = "NoAnswerError";

  /** By name, since an error that was sent from another context has lost its class. */
  static is(error: unknown): boolean {
    return error instanceof Error && error.name === "NoAnswerError";
  }
}
