// A ceiling on how many texts a page can have judged, since each answer tells it something of the viewer's rules.
// It has to sit above all real use, so it achieves little: docs/privacy.md says what.

/** 240 typical videos, or three replies of the largest size. */
const AT_ONCE = 600_000;
/** One typical video a second. */
const PER_SECOND = 2500;
/** The longest that the site's form takes. A longer text can hold more guesses, so it counts as several. */
const COMMENT_LENGTH = 75;

export class OverAllowanceError extends Error {
  override message = "the page has had too many comments judged";
}

export class Allowance {
  #left = AT_ONCE;
  #countedAt = performance.now();

  /** Takes all of the comments or none. A refusal costs nothing, so filtering resumes as soon as it can. */
  take(comments: readonly { text: string }[]): boolean {
    const now = performance.now();
    this.#left = Math.min(AT_ONCE, this.#left + ((now - this.#countedAt) / 1000) * PER_SECOND);
    this.#countedAt = now;
    const cost = comments.reduce((sum, { text }) => sum + (Math.ceil(text.length / COMMENT_LENGTH) || 1), 0);
    if (cost > this.#left) return false;
    this.#left -= cost;
    return true;
  }
}
