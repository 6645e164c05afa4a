/** The solutions of many puzzles. */

import { checkOptions, isBytes, refuse } from "./checks.js";
import * as wasm from "./engine-module.js";
import { CELLS, puzzleLine } from "./puzzle.js";
import { SOLVING, unlessIndex } from "./setup.js";
import type { Puzzle, SolveOptions } from "./types.js";

/** It keeps the solver's lanes full, and wasm's memory, which never shrinks, small. */
const CHUNK = 16_384;
/** How many puzzles may settle what size a short line has. */
const HEAD = 16;

type Solved<Solutions> = { solutions: Solutions; counts: Int8Array };

/**
 * Solves each puzzle, and classic ones much faster than one at a time. A count is 0, 1, 2 for
 * several, -1 if the puzzle is malformed or its digits break a rule, or -2 if its time ran out.
 * Where there is no solution, there is `null` or zeros.
 */
export function solveMany(
  puzzles: readonly Puzzle[],
  options?: SolveOptions,
): Solved<(string | null)[]>;
export function solveMany(cells: Uint8Array, options?: SolveOptions): Solved<Uint8Array>;
export function solveMany(cells: Uint8Array): Solved<Uint8Array>;
export function solveMany(puzzles: readonly Puzzle[] | Uint8Array, options?: unknown): object {
  const checked = checkOptions(unlessIndex(options), SOLVING);
  if (isBytes(puzzles)) return solveCells(puzzles, checked);
  if (!Array.isArray(puzzles)) refuse("puzzles", "an array or a Uint8Array", puzzles);
  return solvePuzzles(puzzles, checked);
}

function solveCells(cells: Uint8Array, options: object): object {
  if (cells.length % CELLS !== 0) {
    throw new Error(`expected ${CELLS} bytes for each puzzle, found ${cells.length} in all`);
  }
  const solutions = new Uint8Array(cells);
  const counts = new Int8Array(cells.length / CELLS);
  for (let start = 0; start < counts.length; start += CHUNK) {
    const chunk = solutions.subarray(start * CELLS, (start + CHUNK) * CELLS);
    counts.set(wasm.solve_cells(chunk, options), start);
  }
  return { solutions, counts };
}

function solvePuzzles(puzzles: readonly Puzzle[], options: object): object {
  const solutions: (string | null)[] = [];
  const counts = new Int8Array(puzzles.length);
  const head = Array.from(puzzles.slice(0, HEAD), line).join("\n");
  for (let start = 0; start < puzzles.length; start += CHUNK) {
    const lines = Array.from(puzzles.slice(start, start + CHUNK), line).join("\n");
    const bytes = new TextEncoder().encode(lines);
    const found = counts.subarray(start, start + CHUNK);
    const solved = new TextDecoder().decode(wasm.solve_lines(bytes, found, start, head, options));
    for (const solution of solved.split("\n", found.length)) solutions.push(solution || null);
  }
  return { solutions, counts };
}

/** A malformed puzzle is an empty line, so that the others still come out. */
function line(puzzle: Puzzle): string {
  try {
    return puzzleLine(puzzle, "puzzle");
  } catch {
    return "";
  }
}
