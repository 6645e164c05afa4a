/** Puzzles to order. */

import {
  type Checker,
  checkOptions,
  flag,
  howMany,
  randomSeed,
  refuse,
  seconds,
  text,
  u64,
} from "./checks.js";
import * as wasm from "./engine-module.js";
import { puzzleLine } from "./puzzle.js";
import { SETUP } from "./setup.js";
import type { GenerateOptions } from "./types.js";

/** As the command's text, so that no number is rounded. */
const range: Checker<string> = (value, name) => {
  if (typeof value === "string") return text(value, name);
  const ends: unknown[] = Array.isArray(value) ? [...value] : [value ?? NaN, value];
  const isEnd = (end: unknown) => end === null || (typeof end === "number" && end >= 0);
  if (ends.length !== 2 || !ends.every(isEnd)) refuse(name, "a number or [low, high]", value);
  return `${ends[0] ?? 0}-${ends[1] ?? ""}`;
};

const checkers = {
  size: SETUP.size,
  rules: SETUP.rules,
  seed: u64,
  grade: text,
  rating: range,
  needs: text,
  symmetry: text,
  clues: range,
  minimal: flag,
  pattern: puzzleLine,
  skip: u64,
  timeout: seconds,
};

/**
 * `n` puzzles with one solution each, as their cells or, if they have rules, as f-puzzles JSON.
 * Throws if no puzzle can meet the request.
 */
export function generate(n = 1, options?: GenerateOptions): string[] {
  const { seed = randomSeed(), skip = 0n, timeout, ...request } = checkOptions(options, checkers);
  return wasm.generate(JSON.stringify(request), seed, skip, howMany(n, "n"), timeout);
}
