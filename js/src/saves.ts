/** The slow work of a game of any size and rules. A game comes and goes as its save. */

import { checkOptions, text, u64, whole } from "./checks.js";
import * as wasm from "./engine-module.js";
import { HINT_OPTIONS, parseHint } from "./hint-data.js";
import { drawnSeed } from "./play.js";
import { puzzleLine } from "./puzzle.js";
import { SETUP } from "./setup.js";
import type { Grade, Hint, HintOptions, Puzzle, Seed } from "./types.js";

/**
 * The save of a new game, medium unless it `needs` a technique, which only a classic one can. A rare
 * technique takes long. Throws if no puzzle can have that size and rules.
 */
export function newGame(options?: {
  size?: number;
  rules?: string | readonly string[];
  grade?: Grade;
  needs?: string;
  seed?: Seed;
}): string {
  const checkers = { size: whole(), rules: SETUP.rules, grade: text, needs: text, seed: u64 };
  const checked = checkOptions(options, checkers);
  const { size = 9, rules = "", grade, needs, seed = drawnSeed() } = checked;
  if (needs === undefined) return wasm.new_game(size, rules, grade, seed, Date.now());
  if (size !== 9 || rules) throw new Error("needs is only for classic puzzles");
  return wasm.new_game_needing(needs, grade, seed, Date.now());
}

/**
 * The save of a game of the puzzle, whose entries and marks are the first moves.
 * Throws unless the givens have one solution.
 */
export function adoptGame(puzzle: Puzzle): string {
  return wasm.adopt_game(puzzleLine(puzzle, "puzzle"), Date.now());
}

/** The next hint in a saved game, for `apply`. Throws if it is finished, or no step is in reach. */
export function gameHint(save: string, options?: HintOptions): Hint {
  const { without, cell } = checkOptions(options, HINT_OPTIONS);
  return parseHint(wasm.game_hint(text(save, "save"), without, cell));
}
