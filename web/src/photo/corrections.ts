/** The reading, as the player has corrected it. */

import { batch, computed, signal } from "@preact/signals";
import type { Position } from "nonet";
import { cells as boardCells, frame, Game } from "nonet/game";
import type { Reading } from "nonet/scan";
import { type BoardCell, contentOf, placeOf } from "../board/words";
import { announce } from "../play/Announcer";

interface ReadCell {
  digit: number;
  /** In an empty cell, `kindOf` may overrule it. */
  given: boolean;
  /** The player has said what this empty cell's digit will be. */
  isKindChosen?: boolean;
  doubtful: boolean;
}

export type Kind = "given" | "entry";

/** The latest is last. */
const versions = signal<readonly (readonly ReadCell[])[]>([]);

export const readCells = computed(() => versions.value.at(-1) ?? []);
export const canUndo = computed(() => versions.value.length > 1);
export const selected = signal<readonly number[]>([]);
export const cursor = signal(0);

export const doubtful = computed(() =>
  readCells.value.flatMap((cell, index) => (cell.doubtful ? [index] : [])),
);

export const position = computed((): Position => {
  const line = (ofGivens: boolean): string =>
    readCells.value.map(({ digit, given }) => (given === ofGivens && digit) || ".").join("");
  const hasEntries = readCells.value.some(({ digit, given }) => digit && !given);
  return { puzzle: line(true), entries: hasEntries ? line(false) : undefined };
});

export const status = computed(() => Game.check(position.value));

/** What a digit typed in the cell becomes. Only more givens can mend several solutions. */
function kindOf({ digit, given, isKindChosen }: ReadCell): Kind {
  const isOpen = digit === 0 && !isKindChosen;
  return given || (isOpen && status.value === "multiple") ? "given" : "entry";
}

/** That of the selected cells, if they agree. */
export const selectedKind = computed((): Kind | undefined => {
  const chosen = readCells.value.filter((_, index) => selected.value.includes(index));
  const [kind, ...others] = new Set(chosen.map(kindOf));
  return others.length === 0 ? kind : undefined;
});

export const cells = computed((): BoardCell[] =>
  boardCells(position.value).map((cell, index) => ({
    ...cell,
    doubtful: readCells.value[index]?.doubtful,
  })),
);

export function select(indices: readonly number[], at: number): void {
  batch(() => {
    selected.value = indices;
    cursor.value = at;
  });
}

export function startCorrecting(reading: Reading): void {
  // On a page that has been written on, a digit that was missed is most likely handwriting.
  const areBlanksGivens = reading.position.entries === undefined;
  const first = boardCells(reading.position).map(({ digit, given }, index) => ({
    digit,
    given: digit ? given : areBlanksGivens,
    doubtful: reading.doubtful.includes(index),
  }));
  const start = reading.doubtful[0] ?? 0;
  batch(() => {
    versions.value = [first];
    select([start], start);
  });
}

function announceCursor(): void {
  const cell = cells.peek()[cursor.peek()];
  if (cell) announce(`${placeOf(cursor.peek(), frame.size)}: ${contentOf(cell, frame.symbols)}`);
}

function change(partOf: (cell: ReadCell) => Partial<ReadCell>): void {
  const before = readCells.peek();
  const after = before.map((cell, index) =>
    selected.peek().includes(index) ? { ...cell, ...partOf(cell) } : cell,
  );
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  versions.value = [...versions.peek(), after];
}

/** 0 erases. Whoever writes in a cell has looked at it, so it is in doubt no longer. */
export function write(digit: number): void {
  change((cell) => ({
    digit,
    given: digit ? kindOf(cell) === "given" : cell.given,
    isKindChosen: undefined,
    doubtful: false,
  }));
  announceCursor();
}

export function switchTo(kind: Kind): void {
  change(({ digit }) => ({ given: kind === "given", isKindChosen: digit === 0 || undefined }));
  announceCursor();
}

/** Takes the selected cells as right, and goes on to the next that is in doubt. */
export function confirm(): void {
  change(() => ({ doubtful: false }));
  const left = doubtful.peek();
  const next = left.find((index) => index > cursor.peek()) ?? left[0];
  if (next !== undefined) select([next], next);
  announceCursor();
}

export function undo(): void {
  if (!canUndo.peek()) return;
  const undone = readCells.peek();
  versions.value = versions.peek().slice(0, -1);
  const changed = readCells
    .peek()
    .flatMap((cell, index) => (cell === undone[index] ? [] : [index]));
  select(changed, changed[0] ?? 0);
  announceCursor();
}
