/** The solutions of many puzzles. */

import { isBytes, refuse } from "./checks.js";
import * as wasm from "./engine-module.js";
import { CELLS, puzzleLine } from "./puzzle.js";
import type { Puzzle } from "./types.js";

/** It keeps the solver's lanes full, and wasm's memory, which never shrinks, small. */
const CHUNK = 16_384;

/**
 * Solves each puzzle, much faster than one at a time. A count is 0, 1, 2 for several, or -1 if the
 * puzzle is malformed or its digits clash. Where there is no solution, there is `null` or zeros.
 */
export function solveMany(puzzles: readonly Puzzle[]): {
  solutions: (string | null)[];
  counts: Int8Array;
};
export function solveMany(cells: Uint8Array): { solutions: Uint8Array; counts: Int8Array };
export function solveMany(puzzles: readonly Puzzle[] | Uint8Array): object {
  if (isBytes(puzzles)) return solveCells(puzzles);
  if (!Array.isArray(puzzles)) refuse("puzzles", "an array or a Uint8Array", puzzles);
  return solvePuzzles(puzzles);
}

function solveCells(cells: Uint8Array): object {
  if (cells.length % CELLS !== 0) {
    throw new Error(`expected ${CELLS} bytes for each puzzle, found ${cells.length} in all`);
  }
  const solutions = new Uint8Array(cells);
  const counts = new Int8Array(cells.length / CELLS);
  for (let start = 0; start < counts.length; start += CHUNK) {
    counts.set(wasm.solve_cells(solutions.subarray(start * CELLS, (start + CHUNK) * CELLS)), start);
  }
  return { solutions, counts };
}

function solvePuzzles(puzzles: readonly Puzzle[]): object {
  const solutions: (string | null)[] = [];
  const counts = new Int8Array(puzzles.length);
  for (let start = 0; start < puzzles.length; start += CHUNK) {
    const lines = Array.from(puzzles.slice(start, start + CHUNK), line).join("\n");
    const bytes = new TextEncoder().encode(lines);
    const found = counts.subarray(start, start + CHUNK);
    const digits = new TextDecoder().decode(wasm.solve_lines(bytes, found));
    found.forEach((count, index) => {
      solutions.push(count > 0 ? digits.slice(index * CELLS, (index + 1) * CELLS) : null);
    });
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
