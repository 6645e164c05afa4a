/** What it takes to show a board. */

import { json, text, whole } from "./checks.js";
import * as wasm from "./game-module.js";
import { boardJson, SIZES } from "./puzzle.js";
import type { CellName, Drawing, Frame, Grade, Position, Step, Variant } from "./types.js";

const gridSize = whole(SIZES.smallest, SIZES.largest);

/** The easiest comes first. */
export const grades: readonly Grade[] = Object.freeze(JSON.parse(wasm.grades()));

/** That of a classic puzzle. */
export const frame: Frame = JSON.parse(wasm.frame());

/** The shapes of a position with its candidates, and of a step that applies to it. */
export function draw(position: Position | Variant, step?: Step): Drawing {
  const shown = step === undefined ? "null" : json(step, "step");
  return JSON.parse(wasm.draw(boardJson(position, "position"), shown));
}

/** The place of a cell such as `r4c2`, from 0 in reading order. */
export function cellIndex(name: CellName, size = frame.size): number {
  return wasm.cell_index(JSON.stringify(text(name, "name")), gridSize(size, "size"));
}

export function cellName(index: number, size = frame.size): CellName {
  whole(0, gridSize(size, "size") ** 2 - 1)(index, "index");
  return `r${Math.floor(index / size) + 1}c${(index % size) + 1}`;
}
