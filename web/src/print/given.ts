/** A puzzle that another screen has sent to be printed. */

import { signal } from "@preact/signals";
import type { Puzzle } from "nonet";
import { go } from "../shell/route";

export const given = signal<Puzzle>();

/** Opens Print on this puzzle, as it was set: without entries or a player's pencil marks. */
export function printPuzzle(puzzle: Puzzle): void {
  given.value = puzzle;
  go("print");
}
