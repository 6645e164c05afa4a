/** A hint's picture, which gives away no more than its step. */

import type { CellState, Drawing, Frame, Point, Position, Step, Variant } from "nonet";
import { cellIndex, draw } from "nonet/game";
import { cellAt, columnOf, rowOf } from "../board/places";

const LARGE_DISC = 0.42;

function cellUnder([x, y]: Point, size: number): number {
  return cellAt(Math.floor(y), Math.floor(x), size);
}

/** Of the candidates, it keeps those in the step's cells and those that the player has marked. */
function withFewCandidates(
  drawing: Drawing,
  step: Step,
  board: readonly CellState[],
  { size, symbols }: Frame,
): Drawing {
  const needed = new Set(
    [...step.pattern.cells, ...step.marks.map(({ cell }) => cell)].map((it) => cellIndex(it, size)),
  );
  const shapes = drawing.shapes.filter(([role, shape]) => {
    if (role !== "candidate" || shape.shape !== "text") return true;
    const index = cellUnder(shape.centre, size);
    return needed.has(index) || board[index]?.centre.includes(symbols.indexOf(shape.text) + 1);
  });
  return { ...drawing, shapes };
}

function withLargeDigit(drawing: Drawing, index: number, text: string): Drawing {
  const { size } = drawing;
  const centre: Point = [columnOf(index, size) + 0.5, rowOf(index, size) + 0.5];
  const shapes = drawing.shapes.filter(
    ([, shape]) => !("centre" in shape) || cellUnder(shape.centre, size) !== index,
  );
  shapes.push(
    [{ marked: { mark: "placed" } }, { shape: "circle", centre, radius: LARGE_DISC }],
    ["placed", { shape: "circle", centre, radius: LARGE_DISC }],
    ["placed", { shape: "text", centre, text }],
  );
  return { ...drawing, shapes, legend: drawing.legend.filter(([{ mark }]) => mark === "placed") };
}

export function hintDrawing(
  position: Position | Variant,
  step: Step,
  board: readonly CellState[],
  frame: Frame,
): Drawing {
  const whole = draw(position, step);
  // Its argument is about every empty cell.
  if (step.technique === "bug") return whole;
  const drawing = withFewCandidates(whole, step, board, frame);
  // A chain's arrows end on its small candidates, so only a single is enlarged.
  const [only] = step.placements;
  if (!only || step.marks.some(({ cell }) => cell !== only.cell)) return drawing;
  return withLargeDigit(
    drawing,
    cellIndex(only.cell, frame.size),
    frame.symbols.charAt(only.digit - 1),
  );
}
