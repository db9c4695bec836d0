// Apart from formats.ts, whose imports need a bundler, so that the browser tests can use it.

/** Raise this with any change to what is stored, and convert the older form in `readStored`. */
export const FORMAT_VERSION = 3;
