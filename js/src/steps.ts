/** Hints and explanations. */

import { type Checker, checkOptions, flag, refuse, text, whole } from "./checks.js";
import * as wasm from "./engine-module.js";
import { puzzleLine } from "./puzzle.js";
import { SOLVING } from "./setup.js";
import type { Explanation, Puzzle, SolveOptions, Technique, VariantTechnique } from "./types.js";

const FULL = 3;

const isSe: Checker<boolean> = (value, name) => value === "se" || refuse(name, '"se"', value);

/** The simplest comes first. */
export const techniques: readonly Technique[] = Object.freeze(JSON.parse(wasm.techniques()));

/** Those that serve on other sizes and rules, likewise. */
export const variantTechniques: readonly VariantTechnique[] = Object.freeze(
  JSON.parse(wasm.variant_techniques()),
);

/**
 * The next step from a player's position, or with `all` the simplest for each conclusion. `level`
 * says how much the `text` tells: the technique, also where to look, or everything.
 * Throws unless the puzzle has one solution.
 */
export function hint(
  puzzle: Puzzle,
  options?: SolveOptions & {
    entries?: Puzzle;
    level?: 1 | 2 | 3;
    technique?: string;
    all?: boolean;
  },
): Explanation {
  const checkers = { entries: puzzleLine, level: whole(1, FULL), technique: text, all: flag };
  const checked = checkOptions(options, { ...checkers, ...SOLVING });
  const { entries, level = FULL, technique, all = false, ...rest } = checked;
  return explanation(wasm.hint(puzzleLine(puzzle, "puzzle"), entries, level, technique, all, rest));
}

/**
 * Every step to the solution, or with `scale` the steps behind a classic puzzle's rating.
 * Throws unless the puzzle has one solution.
 */
export function explain(
  puzzle: Puzzle,
  options?: SolveOptions & { entries?: Puzzle; scale?: "se" },
): Explanation {
  const checkers = { entries: puzzleLine, scale: isSe, ...SOLVING };
  const { entries, scale = false, ...rest } = checkOptions(options, checkers);
  return explanation(wasm.explain(puzzleLine(puzzle, "puzzle"), entries, scale, rest));
}

function explanation(json: string): Explanation {
  const { obstacle, ...lesson } = JSON.parse(json);
  if (["invalid", "none", "multiple"].includes(obstacle?.status)) {
    throw new Error(obstacle.error ?? obstacle.message);
  }
  return { ...lesson, mistakes: obstacle?.mistakes ?? [] };
}
