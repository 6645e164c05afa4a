/** The puzzle on the Solve screen. It is kept, so that a reload loses no typing. */

import { batch, computed, signal } from "@preact/signals";
import type { Position, PuzzleRecord, Variant } from "nonet";
import { cells, frame, toText } from "nonet/game";
import { reasonOf, run } from "../engine/engine";
import { storedSignal } from "../games/stored";

/** More than any collection that a person pages through. */
const LARGEST_FILE = 16 << 20;
/** A longer text is not worth its room in storage. */
const LONGEST_KEPT_TEXT = 1 << 16;
const NO_EXTRAS = { size: 0, packed: "", warning: "", text: "" };

export const BLANK = ".".repeat(frame.size ** 2);

export const position = storedSignal<Position>("solve", { puzzle: BLANK }, canBeShown);
/** What a position cannot hold: a variant, which is shown in its place, and what came with either. */
const extras = storedSignal("solve-extras", NO_EXTRAS);
export const text = signal(
  extras.peek().packed || extras.peek().text || position.peek().puzzle === BLANK
    ? extras.peek().text
    : toText(position.peek()),
);

export const variant = computed((): Variant | undefined => {
  const { size, packed } = extras.value;
  return packed ? { size, packed } : undefined;
});
/** Why the puzzle may not be all that its setter meant. */
export const warnings = computed(() => extras.value.warning.split("\n").filter(Boolean));
export const showsSolution = signal(true);

/** The records of the last text or file, and which is shown. */
export const records = signal<readonly PuzzleRecord[]>([]);
export const chosen = signal(0);
/** Why the last text or file, or its chosen record, is no puzzle. */
export const trouble = signal("");

/** Each edit outdates the reads before it. Only one read runs at a time, so typing starts no crowd. */
let edits = 0;
let reading: Promise<void> = Promise.resolve();

function canBeShown(stored: Position): boolean {
  try {
    return cells(stored).length > 0;
  } catch {
    return false;
  }
}

export function choose(index: number): void {
  const record = records.peek()[index];
  const { variant, warning = "" } = record ?? {};
  const keepsText = (variant || warning) && text.peek().length <= LONGEST_KEPT_TEXT;
  batch(() => {
    chosen.value = index;
    trouble.value = variant ? "" : (record?.error ?? "");
    if (record?.position) position.value = record.position;
    const shown = record?.position ? undefined : variant;
    extras.value = { ...NO_EXTRAS, ...shown, warning, text: keepsText ? text.peek() : "" };
  });
}

function read(input: string | Uint8Array): Promise<void> {
  const edit = ++edits;
  reading = reading.then(async () => {
    if (edit !== edits) return;
    const found = await run((jobs) => jobs.read(input)).catch((error: unknown) => [
      { line: 1, error: reasonOf(error) },
    ]);
    if (edit !== edits) return;
    records.value = found;
    choose(0);
  });
  return reading;
}

function show(edited: Position, written: string): void {
  edits++;
  position.value = edited;
  if (Object.values(extras.peek()).some(Boolean)) extras.value = NO_EXTRAS;
  text.value = written;
  records.value = [];
  trouble.value = "";
}

export function clear(): void {
  show({ puzzle: BLANK }, "");
}

export function type(typed: string): void {
  showsSolution.value = true;
  if (typed.trim() === "") show({ puzzle: BLANK }, typed);
  else void read(typed);
  text.value = typed;
}

export async function openFile(file: File): Promise<void> {
  show(position.peek(), "");
  showsSolution.value = true;
  if (file.size > LARGEST_FILE) {
    trouble.value = `${file.name} is over ${LARGEST_FILE >> 20} MB. The command reads any size.`;
    return;
  }
  await read(new Uint8Array(await file.arrayBuffer()));
}

/** Sets a given, or with 0 erases the cell. Pencil marks would no longer hold, so they go. */
export function setGiven(cell: number, digit: number): void {
  const { puzzle, entries } = position.peek();
  const put = (cells: string, value: number): string =>
    cells.slice(0, cell) + (value || ".") + cells.slice(cell + 1);
  const edited = { puzzle: put(puzzle, digit), ...(entries && { entries: put(entries, 0) }) };
  show(edited, entries ? toText(edited) : edited.puzzle);
}
