/** What it takes to show a board. */

import { json, text, whole } from "./checks.js";
import * as wasm from "./game-module.js";
import { positionJson } from "./puzzle.js";
import type { CellName, Drawing, Frame, Grade, Position, Step } from "./types.js";

/** The easiest comes first. */
export const grades: readonly Grade[] = Object.freeze(JSON.parse(wasm.grades()));

export const frame: Frame = JSON.parse(wasm.frame());

/** The shapes of a position with its candidates, and of a step that applies to it. */
export function draw(position: Position, step?: Step): Drawing {
  const shown = step === undefined ? "null" : json(step, "step");
  return JSON.parse(wasm.draw(positionJson(position, "position"), shown));
}

/** The place of a cell such as `r4c2`, from 0 in reading order. */
export function cellIndex(name: CellName): number {
  return wasm.cell_index(JSON.stringify(text(name, "name")));
}

export function cellName(index: number): CellName {
  return wasm.cell_name(whole(0, frame.boxes.length - 1)(index, "index"));
}
