/** A hint's picture, which gives away no more than its step. */

import type { CellState, Drawing, Point, Position, Step } from "nonet";
import { cellIndex, draw } from "nonet/game";
import { cellAt, columnOf, rowOf } from "../board/places";

const LARGE_DISC = 0.42;

function cellUnder([x, y]: Point): number {
  return cellAt(Math.floor(y), Math.floor(x), 9);
}

/** Of the candidates, it keeps those in the step's cells and those that the player has marked. */
function withFewCandidates(drawing: Drawing, step: Step, board: readonly CellState[]): Drawing {
  const needed = new Set(
    [...step.pattern.cells, ...step.marks.map(({ cell }) => cell)].map(cellIndex),
  );
  const shapes = drawing.shapes.filter(([role, shape]) => {
    if (role !== "candidate" || shape.shape !== "text") return true;
    const index = cellUnder(shape.centre);
    return needed.has(index) || board[index]?.centre.includes(Number(shape.text));
  });
  return { ...drawing, shapes };
}

function withLargeDigit(drawing: Drawing, index: number, digit: number): Drawing {
  const centre: Point = [columnOf(index, 9) + 0.5, rowOf(index, 9) + 0.5];
  const shapes = drawing.shapes.filter(
    ([, shape]) => !("centre" in shape) || cellUnder(shape.centre) !== index,
  );
  shapes.push(
    [{ marked: { mark: "placed" } }, { shape: "circle", centre, radius: LARGE_DISC }],
    ["placed", { shape: "circle", centre, radius: LARGE_DISC }],
    ["placed", { shape: "text", centre, text: String(digit) }],
  );
  return { ...drawing, shapes };
}

export function hintDrawing(position: Position, step: Step, board: readonly CellState[]): Drawing {
  const whole = draw(position, step);
  // Its argument is about every empty cell.
  if (step.technique === "bug") return whole;
  const drawing = withFewCandidates(whole, step, board);
  // A chain's arrows end on its small candidates, so only a single is enlarged.
  const [only, ...others] = step.marks;
  const isSingle = only?.mark === "placed" && others.length === 0;
  return isSingle ? withLargeDigit(drawing, cellIndex(only.cell), only.digit) : drawing;
}
