import fc from "fast-check";

// A fixed seed makes every property test repeatable.
fc.configureGlobal({ seed: 2525, numRuns: 100 });
