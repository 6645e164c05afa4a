/** The puzzle on the Solve screen, and its history. */

import { batch, computed, signal } from "@preact/signals";
import { type Edit, edit, type PuzzleRecord } from "nonet";
import { reasonOf } from "../engine/engine";
import { BLANK, displaced, type Kept, kept } from "./kept";

const saved = computed(() => kept.value.saved);
export const draft = computed(() => edit(saved.value));
export const isBlank = computed(() => saved.value === BLANK.saved);
export const warnings = computed(() => kept.value.warning.split("\n").filter(Boolean));
export const showsSolution = signal(!draft.peek().position && kept.peek().text !== "");

/** The text or file that the draft came from, or that failed to replace it. */
export interface Source {
  /** What was typed or pasted. A file has none. */
  text?: string;
  records: readonly PuzzleRecord[];
  chosen: number;
  /** Why it, or its chosen record, is no puzzle. */
  trouble?: string;
}

/** An edit ends it. */
export const source = signal<Source | undefined>(undefined);
/** Why the last edit could not be made. */
export const refusal = signal("");

const isLost = ({ saved }: Kept): boolean => saved !== BLANK.saved && saved !== kept.peek().saved;
const past = signal<readonly Kept[]>([displaced.peek()].filter(isLost));
const future = signal<readonly Kept[]>([]);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** Changes in a row that have the same run, such as the digits of one sum, are undone together. */
let lastRun: unknown;

function advance(next: Kept, run?: unknown): void {
  const now = kept.peek();
  batch(() => {
    refusal.value = "";
    kept.value = next;
    if (next.saved === now.saved) return;
    if (run === undefined || run !== lastRun) past.value = [...past.peek(), now];
    future.value = [];
    lastRun = run;
  });
}

/** Puts another puzzle in the draft's place. */
export function replace(next: Kept, run?: unknown): void {
  const now = kept.peek();
  advance(next, run);
  if (!now.isAsRead && isLost(now)) displaced.value = now;
}

export function change(edits: readonly Edit[], run?: unknown): void {
  refusal.value = "";
  if (edits.length === 0) return;
  // Rules that were not read may still be missing, but a classic puzzle's doubts end with an edit.
  const isDoubted = !draft.peek().position && edits.every(({ kind }) => kind !== "size");
  const warning = isDoubted ? kept.peek().warning : "";
  try {
    const before = saved.peek();
    advance({ saved: edit(before, edits).saved, text: "", warning, isAsRead: false }, run);
    // Work has gone on from it, so after a reload Undo must not leap back to it.
    if (before !== BLANK.saved && before === displaced.peek().saved) displaced.value = BLANK;
    source.value = undefined;
  } catch (error) {
    refusal.value = reasonOf(error);
  }
}

export function clear(): void {
  replace(BLANK);
  source.value = undefined;
  showsSolution.value = false;
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.peek().at(-1);
  if (!next) return;
  const now = kept.peek();
  lastRun = undefined;
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), now];
    kept.value = next;
    // The two trade places, since Redo does not outlast the tab.
    const isRestored = next.saved === displaced.peek().saved;
    if (isRestored && !now.isAsRead && isLost(now)) displaced.value = now;
    source.value = undefined;
    refusal.value = "";
  });
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}
