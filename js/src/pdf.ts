/** `nonet/pdf`: puzzles to print. */

import { type Checker, checkOptions, flag, refuse, text } from "./checks.js";
import * as wasm from "./pdf-module.js";
import { puzzleLine } from "./puzzle.js";
import { SOLVING } from "./setup.js";
import type { BookOptions, Puzzle, SolveOptions } from "./types.js";

export type { BookOptions };

const perPage: Checker<string> = (value, name) =>
  typeof value === "number" ? String(value) : refuse(name, "a number", value);

const LAYOUT = { title: text, paper: text, perPage, sections: flag, answers: flag, sheet: flag };

/** The PDF of these puzzles, of any sizes and rules. Throws unless each has one solution. */
export function book(
  puzzles: readonly Puzzle[],
  options?: BookOptions & SolveOptions,
): Uint8Array<ArrayBuffer> {
  if (!Array.isArray(puzzles)) refuse("puzzles", "an array", puzzles);
  const lines = Array.from(puzzles, (puzzle, index) => puzzleLine(puzzle, `puzzles[${index}]`));
  const checked = checkOptions(options, { ...LAYOUT, ...SOLVING });
  return wasm.book(lines, JSON.stringify(checked), checked) as Uint8Array<ArrayBuffer>;
}
