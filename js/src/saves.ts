/** The slow work of a game of any size and rules. A game comes and goes as its save. */

import { checkOptions, text, u64, whole } from "./checks.js";
import * as wasm from "./engine-module.js";
import { drawnSeed, parseHint } from "./play.js";
import { puzzleLine } from "./puzzle.js";
import { SETUP } from "./setup.js";
import type { Grade, Hint, Puzzle, Seed } from "./types.js";

/** The save of a new game, medium by default. Throws if no puzzle can have that size and rules. */
export function newGame(options?: {
  size?: number;
  rules?: string | readonly string[];
  grade?: Grade;
  seed?: Seed;
}): string {
  const checkers = { size: whole(), rules: SETUP.rules, grade: text, seed: u64 };
  const { size = 9, rules = "", grade, seed = drawnSeed() } = checkOptions(options, checkers);
  return wasm.new_game(size, rules, grade, seed, Date.now());
}

/**
 * The save of a game of the puzzle, whose entries and marks are the first move.
 * Throws unless the givens have one solution.
 */
export function adoptGame(puzzle: Puzzle): string {
  return wasm.adopt_game(puzzleLine(puzzle, "puzzle"), Date.now());
}

/** The next hint in a saved game, for `apply`. Throws if it is finished, or no step is in reach. */
export function gameHint(save: string): Hint {
  return parseHint(wasm.game_hint(text(save, "save")));
}
