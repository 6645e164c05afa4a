/** A puzzle that another screen has sent to be printed. */

import { signal } from "@preact/signals";
import type { Description, Puzzle } from "nonet";
import { go } from "../shell/route";

export const LONGEST_TITLE = 120;

interface Given {
  puzzle: Puzzle;
  /** Its own, if its setter gave it one. It stands in for that of the form. */
  title?: string;
  /** Whether it is to be printed, and not a book or a sheet. */
  isChosen: boolean;
}

export const given = signal<Given>();

/** Opens Print on this puzzle, as it was set: without entries or a player's pencil marks. */
export function printPuzzle(
  puzzle: Puzzle,
  { title, author }: Pick<Description, "title" | "author"> = {},
): void {
  const credit = author ? `${title || "Sudoku"} by ${author}` : title;
  given.value = {
    puzzle,
    title: credit && [...credit].slice(0, LONGEST_TITLE).join(""),
    isChosen: true,
  };
  go("print");
}
