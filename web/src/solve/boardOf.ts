/** A draft as the board takes it. */

import type { CellState, Draft, Drawing } from "nonet";
import { frame as classic } from "nonet/game";
import type { BoardFrame } from "../board/places";
import { clueName } from "./names";

const COLOURS = 9;

/** The board's props that no digit changes. */
export interface Layout {
  frame: BoardFrame;
  rules: Drawing;
  about: string[];
}

export function layoutOf(draft: Draft): Layout {
  const { position, size, symbols, regions, drawing } = draft;
  const frame = position ? classic : { size, symbols, boxes: regions.map((it) => it ?? -1) };
  return { frame, rules: drawing, about: cluesByCell(draft) };
}

/** A `solution` fills the empty cells. */
export function cellsOf({ cells, symbols }: Draft, solution?: string): CellState[] {
  return cells.map((cell, index) => ({
    ...cell,
    digit: cell.digit || (solution ? symbols.indexOf(solution.charAt(index)) + 1 : 0),
    corner: [],
    colours: [],
    wrong: false,
  }));
}

/** Each cell has the colour and the number of its region. */
export function paintedCellsOf(draft: Draft): CellState[] {
  return cellsOf(draft).map((cell, index) => {
    const region = draft.regions[index] ?? null;
    if (region === null) return cell;
    return { ...cell, centre: [], corner: [region + 1], colours: [(region % COLOURS) + 1] };
  });
}

/** Each cell's clues, for those who hear the board. */
function cluesByCell({ cells, clues }: Draft): string[] {
  const names = cells.map((): string[] => []);
  for (const clue of clues) {
    for (const cell of new Set(clue.cells)) names[cell]?.push(clueName(clue));
  }
  return names.map((list) => list.join(", "));
}
