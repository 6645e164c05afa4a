/** Puzzles in the forms that the wasm takes. */

import { type Checker, isObject, refuse, text, whole } from "./checks.js";

export const CELLS = 81;
const ROWS = 9;
export const SIZES = { smallest: 4, largest: 25 };
/** One range matches much faster than two. The wasm refuses the `/` that lies in it. */
const PLAIN = /^[.-9]{81}$/;

/** The JSON of a `Position`. Other members are left out, so a line of the command's JSON serves. */
export const positionJson: Checker<string> = (value, name) => {
  if (!isObject(value)) refuse(name, "a position, such as { puzzle }", value);
  const optional = (member: string) =>
    value[member] === undefined ? undefined : text(value[member], `${name}.${member}`);
  return JSON.stringify({
    puzzle: text(value.puzzle, `${name}.puzzle`),
    entries: optional("entries"),
    candidates: optional("candidates"),
  });
};

/** The JSON of a `Position` or a `Variant`. */
export const boardJson: Checker<string> = (value, name) =>
  isObject(value) && "packed" in value
    ? JSON.stringify({ packed: text(value.packed, `${name}.packed`) })
    : positionJson(value, name);

/** Any `Puzzle` on one line: 81 cells as they are, which saves time, and the rest as JSON. */
export const puzzleLine: Checker<string> = (value, name) => {
  if (typeof value === "string") {
    return PLAIN.test(value) ? value : JSON.stringify(text(value, name));
  }
  if (isObject(value) && "packed" in value) {
    return `#${JSON.stringify(text(value.packed, `${name}.packed`))}`;
  }
  if (isObject(value) && "puzzle" in value) return positionJson(value, name);
  const cells = digits(value, name);
  return cells.length === CELLS ? cells.join("") : JSON.stringify(cells);
};

function isList(value: unknown): value is ArrayLike<unknown> {
  return isObject(value) && typeof value.length === "number";
}

/** Those of rows, or of one list. */
function digits(value: unknown, name: string): number[] {
  const hasRows = isList(value) && (value.length === ROWS || isList(value[0]));
  const size = isList(value) ? (hasRows ? value.length : Math.sqrt(value.length)) : 0;
  if (!isList(value) || !Number.isInteger(size) || size < SIZES.smallest || size > SIZES.largest) {
    refuse(name, "a string, a position, or the integers of a grid from 4x4 to 25x25", value);
  }
  const digit = whole(0, size);
  const checked = (cells: ArrayLike<unknown>, place: string): number[] =>
    Array.from(cells, (cell, index) => digit(cell, `${place}[${index}]`));
  if (!hasRows) return checked(value, name);
  const rows = Array.from(value, (row, index) => {
    const place = `${name}[${index}]`;
    const fits = isList(row) && row.length === size;
    return fits ? checked(row, place) : refuse(place, `${size} integers`, row);
  });
  return ([] as number[]).concat(...rows);
}
