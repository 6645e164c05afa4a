/** Where cells stand on the screen. Rows and columns count from 0. */

/** What a board needs of a `Frame`. Its regions may have any shape. */
export interface BoardFrame {
  size: number;
  boxes: readonly number[];
  symbols?: string;
  peers?: readonly (readonly number[])[];
}

const USUAL_SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

/** A character for each digit, from 1 on. */
export function symbolsOf({ size, symbols = USUAL_SYMBOLS }: BoardFrame): string {
  return symbols.slice(0, size);
}

/** The numbers from 0 to just below `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, nth) => nth);
}

export function rowOf(index: number, size: number): number {
  return Math.floor(index / size);
}

export function columnOf(index: number, size: number): number {
  return index % size;
}

/** Past an edge, it comes round from the other. */
export function cellAt(row: number, column: number, size: number): number {
  return ((row + size) % size) * size + ((column + size) % size);
}

/** The sides of a cell that are on the outline of `area`; `undefined` if it is not in the area. */
export function outlineOf(
  index: number,
  area: ReadonlySet<number>,
  size: number,
): string | undefined {
  if (!area.has(index)) return undefined;
  const [row, column, last] = [rowOf(index, size), columnOf(index, size), size - 1];
  const sides = [
    (row === 0 || !area.has(index - size)) && "top",
    (column === last || !area.has(index + 1)) && "right",
    (row === last || !area.has(index + size)) && "bottom",
    (column === 0 || !area.has(index - 1)) && "left",
  ];
  return sides.filter(Boolean).join(" ");
}

/** A cell's centre marks stand in a square, or nearly one, as in a drawing. */
export function markColumns(size: number): number {
  return Math.ceil(Math.sqrt(size));
}
