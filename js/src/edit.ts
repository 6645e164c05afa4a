/** A puzzle while it is being set. No call here searches, so all are quick. */

import { refuse, text } from "./checks.js";
import * as wasm from "./engine-module.js";
import { puzzleLine } from "./puzzle.js";
import type { CellState, Description, Position, Puzzle, Variant } from "./types.js";

/** A cage, line, dot or other rule that is no part of a switch that is on. */
export interface Clue {
  /** What `remove` takes. It holds until the next edit. */
  id: number;
  name: string;
  cells: number[];
  value?: number;
}

/** All that an editor shows. Cells count from 0 in reading order. */
export interface Draft extends Description {
  /** All of it, for `edit` alone to read. It may be stored. */
  saved: string;
  size: number;
  /** A character for each digit. */
  symbols: string;
  /** `clash` is for any broken rule, once the regions are finished. */
  cells: Pick<CellState, "digit" | "given" | "centre" | "clash">[];
  /** Each cell's region, from 0, or `null` for none. */
  regions: (number | null)[];
  /** The rules for the whole grid, and whether this size can have them. */
  switches: { name: string; on: boolean; fits: boolean }[];
  clues: Clue[];
  /** The names of the lines that `add` takes. */
  lines: string[];
  /** Why it is no puzzle yet. If this is missing, `variant` is there. */
  unfinished?: string;
  /** The puzzle, with its title. */
  variant?: Variant;
  /** The puzzle, if it is classic. */
  position?: Position;
}

export type Edit =
  /** 0 empties the cell. */
  | { kind: "given"; cell: number; digit: number }
  /** An empty grid, with the title and those switches that fit it. */
  | { kind: "size"; size: number }
  | { kind: "switch"; name: string; on: boolean }
  | { kind: "region"; cells: readonly number[]; region: number | null }
  /** The usual boxes, in place of the regions. */
  | { kind: "boxes" }
  /**
   * A `cage`, with any sum; one of `lines`; a `white-dot`, `black-dot`, `x` or `v`; an `odd` or
   * `even` cell; or the `row-sandwich` or `column-sandwich` through a cell, with its sum. It
   * replaces a clue of its family in the same place.
   */
  | { kind: "add"; name: string; cells: readonly number[]; value?: number }
  | { kind: "remove"; clues: readonly number[] }
  | { kind: "title"; title: string; author: string };

/** A draft of any puzzle, whose digits may break its rules. */
export function draft(puzzle: Puzzle): Draft {
  return JSON.parse(wasm.draft(puzzleLine(puzzle, "puzzle")));
}

/** Half of a surrogate pair in a title would be no text to the wasm. */
function editsJson(edits: readonly Edit[]): string {
  if (!Array.isArray(edits)) refuse("edits", "an array", edits);
  return JSON.stringify(edits, (key, value) =>
    typeof value === "string" ? text(value, key) : value,
  );
}

/** The `saved` draft after the edits, if there are any. Throws if one cannot be made. */
export function edit(saved: string, edits: readonly Edit[] = []): Draft {
  return JSON.parse(wasm.edit(text(saved, "saved"), editsJson(edits)));
}
