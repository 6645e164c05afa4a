/** The board in words, for those who hear it. */

import type { CellState } from "nonet";
import { columnOf, rowOf } from "./places";

const COLOURS = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"];

export function colourName(colour: number): string {
  return COLOURS[colour - 1] ?? `colour ${colour}`;
}

export function placeOf(index: number): string {
  return `Row ${rowOf(index) + 1}, column ${columnOf(index) + 1}`;
}

export function contentOf(cell: CellState, struck: readonly number[] = []): string {
  const listed = (name: string, digits: readonly number[]): string | false =>
    !cell.digit && digits.length > 0 && `${name} ${digits.join(" ")}`;
  const parts = [
    cell.digit ? `${cell.given ? "given" : "entry"} ${cell.digit}` : "empty",
    cell.clash && "clash",
    cell.wrong && "wrong",
    listed("centre marks", cell.centre),
    listed("crossed out", struck),
    listed("corner marks", cell.corner),
    cell.colours.length > 0 && `coloured ${cell.colours.map(colourName).join(" and ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}
