/** Where cells stand on the screen. Rows and columns count from 0. */

import { frame } from "nonet/game";

export const CELLS: readonly number[] = frame.boxes.map((_, index) => index);

export function rowOf(index: number): number {
  return Math.floor(index / frame.size);
}

export function columnOf(index: number): number {
  return index % frame.size;
}

/** Past an edge, it comes round from the other. */
export function cellAt(row: number, column: number): number {
  const { size } = frame;
  return ((row + size) % size) * size + ((column + size) % size);
}

/** The sides of a cell that are on the outline of `area`; `undefined` if it is not in the area. */
export function outlineOf(index: number, area: ReadonlySet<number>): string | undefined {
  if (!area.has(index)) return undefined;
  const [row, column, last] = [rowOf(index), columnOf(index), frame.size - 1];
  const sides = [
    (row === 0 || !area.has(index - frame.size)) && "top",
    (column === last || !area.has(index + 1)) && "right",
    (row === last || !area.has(index + frame.size)) && "bottom",
    (column === 0 || !area.has(index - 1)) && "left",
  ];
  return sides.filter(Boolean).join(" ");
}
