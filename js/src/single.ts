/** Reading puzzles, and answers about one. */

import {
  type Checker,
  checkOptions,
  howMany,
  isBytes,
  json,
  randomSeed,
  refuse,
  seconds,
  text,
  u64,
  whole,
} from "./checks.js";
import * as wasm from "./engine-module.js";
import { puzzleLine } from "./puzzle.js";
import type { Check, Puzzle, PuzzleRecord, Rating, Seed, Step } from "./types.js";

const DEFAULT_LIMIT = 1_000_000n;
const NO_LIMIT = BigInt(Number.MAX_SAFE_INTEGER);

const limit: Checker<bigint> = (value, name) =>
  value === Infinity ? NO_LIMIT : BigInt(whole(0, Number(NO_LIMIT))(value, name)) || NO_LIMIT;

/** The 81 digits of the solution, the smallest if there are several, or `null` if there is none. */
export function solve(puzzle: Puzzle): string | null {
  return wasm.solve(puzzleLine(puzzle, "puzzle")) ?? null;
}

/** The number of solutions, up to `limit`: a million by default, and none if 0 or `Infinity`. */
export function count(puzzle: Puzzle, options?: { limit?: number }): number {
  const checked = checkOptions(options, { limit });
  return wasm.count(puzzleLine(puzzle, "puzzle"), checked.limit ?? DEFAULT_LIMIT);
}

/** Which digits clash, and whether there is one solution. */
export function check(puzzle: Puzzle): Check {
  return JSON.parse(wasm.check(puzzleLine(puzzle, "puzzle")));
}

/** Throws unless there is one solution, and a `TimeoutError` after `timeout` seconds. */
export function rate(puzzle: Puzzle, options?: { timeout?: number }): Rating {
  const { timeout } = checkOptions(options, { timeout: seconds });
  return JSON.parse(wasm.rate(puzzleLine(puzzle, "puzzle"), timeout));
}

/** The minlex form of the givens, which equivalent puzzles, and no others, have in common. */
export function canon(puzzle: Puzzle): string {
  return wasm.canon(puzzleLine(puzzle, "puzzle"));
}

/** A random equivalent form of the givens, or an array of `n`. */
export function shuffle(puzzle: Puzzle, options?: { seed?: Seed; n?: undefined }): string;
export function shuffle(puzzle: Puzzle, options: { seed?: Seed; n: number }): string[];
export function shuffle(puzzle: Puzzle, options?: object): string | string[] {
  const { seed = randomSeed(), n } = checkOptions(options, { seed: u64, n: howMany });
  const forms = wasm.shuffle(puzzleLine(puzzle, "puzzle"), seed, n ?? 1);
  return n === undefined ? (forms[0] as string) : forms;
}

/** The puzzles of a file, as they were typed. Throws if the whole of it is unreadable. */
export function read(input: string | Uint8Array, options?: { form?: string }): PuzzleRecord[] {
  const { form } = checkOptions(options, { form: text });
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  if (!isBytes(bytes)) refuse("input", "a string or a Uint8Array", input);
  return wasm.read(bytes, form).map((record) => JSON.parse(record));
}

/** An `<svg>` element, which is also a whole file. `step` is one that applies to the position. */
export function svg(puzzle: Puzzle, options?: { step?: Step }): string {
  const { step = "null" } = checkOptions(options, { step: json });
  return wasm.svg(puzzleLine(puzzle, "puzzle"), step);
}
