/** The board in words, for those who hear it, and the words of a step. */

import type { CellState } from "nonet";
import { columnOf, rowOf } from "./places";

export interface BoardCell extends CellState {
  /** The centre marks that have a ring round them. */
  ringed?: readonly number[];
  /** Whether it may have been misread from a picture. */
  doubtful?: boolean;
}

const COLOURS = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"];

export const COLOUR_COUNT = COLOURS.length;

export function colourName(colour: number): string {
  return COLOURS[colour - 1] ?? `colour ${colour}`;
}

export function placeOf(index: number, size: number): string {
  return `Row ${rowOf(index, size) + 1}, column ${columnOf(index, size) + 1}`;
}

export function contentOf(
  cell: BoardCell,
  symbols: string,
  struck: readonly number[] = [],
): string {
  const written = (digit: number): string => symbols.charAt(digit - 1);
  const listed = (name: string, digits: readonly number[]): string | false =>
    !cell.digit && digits.length > 0 && `${name} ${digits.map(written).join(" ")}`;
  const parts = [
    cell.digit ? `${cell.given ? "given" : "entry"} ${written(cell.digit)}` : "empty",
    cell.doubtful && "doubtful",
    cell.clash && "clash",
    cell.wrong && "wrong",
    listed("centre marks", cell.centre),
    listed("ringed", cell.ringed ?? []),
    listed("crossed out", struck),
    listed("corner marks", cell.corner),
    cell.colours.length > 0 && `coloured ${cell.colours.map(colourName).join(" and ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** A step's sentences, and the notation that follows them if it is a chain. */
export function wordsAndNotation(text: string): [words: string, notation?: string] {
  const [words = "", notation] = text.split(" In Eureka notation: ");
  return [words, notation?.slice(0, -1)];
}
