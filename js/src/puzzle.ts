/** Puzzles in the forms that the wasm takes. */

import { type Checker, isObject, refuse, text, whole } from "./checks.js";

export const CELLS = 81;
const ROWS = 9;
/** One range matches much faster than two. The wasm refuses the `/` that lies in it. */
const PLAIN = /^[.-9]{81}$/;
const digit = whole(0, 9);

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

/** Any `Puzzle` on one line: 81 cells as they are, which saves time, and the rest as JSON. */
export const puzzleLine: Checker<string> = (value, name) => {
  if (typeof value === "string") {
    return PLAIN.test(value) ? value : JSON.stringify(text(value, name));
  }
  if (isObject(value) && "puzzle" in value) return positionJson(value, name);
  if (hasLength(value, CELLS)) return digits(value, name);
  if (!hasLength(value, ROWS)) refuse(name, "a string, 81 integers, 9 rows or a position", value);
  const rows = Array.from(value, (row, index) => {
    const place = `${name}[${index}]`;
    return hasLength(row, ROWS) ? digits(row, place) : refuse(place, "9 integers", row);
  });
  return rows.join("");
};

function hasLength(value: unknown, length: number): value is ArrayLike<unknown> {
  return isObject(value) && value.length === length;
}

function digits(values: ArrayLike<unknown>, name: string): string {
  return Array.from(values, (value, index) => digit(value, `${name}[${index}]`)).join("");
}
