/** What keys and a double click do to the selection. */

import type { CellState } from "nonet";
import { hasControl, letterOf } from "./keys";
import { cellAt, columnOf, rowOf, upTo } from "./places";

export interface Selection {
  selected: number[];
  cursor: number;
}

export function withCell(selected: readonly number[], index: number): number[] {
  return selected.includes(index) ? [...selected] : [...selected, index];
}

function destination(event: KeyboardEvent, cursor: number, size: number): number | undefined {
  const [row, column, last] = [rowOf(cursor, size), columnOf(cursor, size), size - 1];
  const places: Record<string, number> = {
    ArrowUp: cellAt(row - 1, column, size),
    ArrowDown: cellAt(row + 1, column, size),
    ArrowLeft: cellAt(row, column - 1, size),
    ArrowRight: cellAt(row, column + 1, size),
    Home: cellAt(hasControl(event) ? 0 : row, 0, size),
    End: cellAt(hasControl(event) ? last : row, last, size),
    PageUp: cellAt(0, column, size),
    PageDown: cellAt(last, column, size),
  };
  return places[event.code];
}

/** The selection after a key, if the key is one that selects. */
export function afterKey(
  event: KeyboardEvent,
  selected: readonly number[],
  cursor: number,
  size: number,
): Selection | undefined {
  // Alt+Left is the browser's Back, and Ctrl+Page Up its last tab.
  if (event.altKey || (hasControl(event) && event.code.startsWith("Page"))) return undefined;
  if (hasControl(event) && letterOf(event) === "a") return { selected: upTo(size ** 2), cursor };
  const next = destination(event, cursor, size);
  if (next === undefined) return undefined;
  const adds = event.shiftKey || (hasControl(event) && event.code.startsWith("Arrow"));
  return { selected: adds ? withCell(withCell(selected, cursor), next) : [next], cursor: next };
}

/** The cells that have this one's digit, or else its colours, or else its marks. */
export function cellsLike(model: CellState, cells: readonly CellState[]): number[] {
  const layers = ["colours", "centre", "corner"] as const;
  const layer = layers.find((name) => model[name].length > 0);
  const isLike = (cell: CellState): boolean => {
    if (model.digit) return cell.digit === model.digit;
    if (!layer) return !cell.digit && layers.every((name) => cell[name].length === 0);
    const isShown = layer === "colours" || !cell.digit;
    return isShown && model[layer].every((value) => cell[layer].includes(value));
  };
  return cells.flatMap((cell, index) => (isLike(cell) ? [index] : []));
}
