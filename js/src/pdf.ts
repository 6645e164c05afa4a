/** `nonet/pdf`: puzzles to print. */

import { type Checker, checkOptions, flag, refuse, text } from "./checks.js";
import * as wasm from "./pdf-module.js";
import type { BookOptions } from "./types.js";

export type { BookOptions };

const perPage: Checker<string> = (value, name) =>
  typeof value === "number" ? String(value) : refuse(name, "a number", value);

const checkers = { title: text, paper: text, perPage, sections: flag, answers: flag, sheet: flag };

/** The PDF of these puzzles, each of 81 characters. Throws unless each has one solution. */
export function book(puzzles: readonly string[], options?: BookOptions): Uint8Array<ArrayBuffer> {
  if (!Array.isArray(puzzles)) refuse("puzzles", "an array of strings", puzzles);
  const texts = Array.from(puzzles, (puzzle, index) => text(puzzle, `puzzles[${index}]`));
  const design = JSON.stringify(checkOptions(options, checkers));
  return wasm.book(texts, design) as Uint8Array<ArrayBuffer>;
}
