/** What is stored of the Solve screen, so that a reload loses no work. */

import { draft, edit, type Position } from "nonet";
import { frame } from "nonet/game";
import { storedSignal } from "../games/stored";

export interface Kept {
  /** The draft, as the library saves it. */
  saved: string;
  /** The text that it was read from, until it is edited. */
  text: string;
  /** Why it may not be all that its setter meant, a line for each reason. */
  warning: string;
  /** Whether it is just as a text or a file gave it, so that it can be had again. */
  isAsRead: boolean;
}

const NO_GIVENS: Position = { puzzle: ".".repeat(frame.size ** 2) };
export const BLANK: Kept = {
  saved: draft(NO_GIVENS).saved,
  text: "",
  warning: "",
  isAsRead: false,
};

function opens(open: () => unknown): boolean {
  try {
    open();
    return true;
  } catch {
    return false;
  }
}

/** Earlier versions stored a position, and beside it any variant that was shown in its place. */
function earlier(): Kept {
  const position = storedSignal("solve", NO_GIVENS, (it) => opens(() => draft(it))).peek();
  const { size, packed, warning, text } = storedSignal(
    "solve-extras",
    { size: 0, packed: "", warning: "", text: "" },
    (it) => !it.packed || opens(() => draft(it)),
  ).peek();
  return {
    saved: draft(packed ? { size, packed } : position).saved,
    text,
    warning,
    isAsRead: false,
  };
}

export const kept = storedSignal("draft", earlier(), ({ saved }) => opens(() => edit(saved)));

/** The edited draft that a paste, a file, a link or Clear last replaced. Undo has it even after a reload. */
export const displaced = storedSignal("draft-before", BLANK, ({ saved }) =>
  opens(() => edit(saved)),
);
