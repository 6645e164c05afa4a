/** Turns what the player does into the game's moves, and says what came of them. */

import { batch } from "@preact/signals";
import type { CellState, Move } from "nonet";
import type { Game } from "nonet/game";
import type { Mode } from "../board/Keypad";
import { COLOUR_COUNT, contentOf, placeOf } from "../board/words";
import { change, state } from "../games/session";
import { counted } from "../games/wording";
import { tell } from "../shell/Notices";
import { announce } from "./Announcer";
import { settleClock } from "./clock";
import { adjust, settings } from "./settings";
import * as view from "./view";

type Command = Exclude<Move, { cells: number[] }>["kind"];

/** Any more changed cells are counted instead of read out. */
const MOST_CELLS_TOLD = 3;

const DONE: Record<Exclude<Command, "automatic">, string> = {
  undo: "Undone.",
  redo: "Redone.",
  "fill-marks": "Marks filled.",
  "clear-marks": "Marks cleared.",
  restart: "Restarted. Undo brings your moves back.",
};

function changesSince(before: readonly CellState[]): string {
  const { size, symbols } = view.frame.peek();
  const changed = view.cells.peek().flatMap((cell, index) => {
    const [old, content] = [before[index], contentOf(cell, symbols)];
    if (!old || contentOf(old, symbols) === content) return [];
    return [{ isDigit: old.digit !== cell.digit, text: `${placeOf(index, size)}: ${content}.` }];
  });
  // A digit also changes its peers' marks and clashes, which goes without saying.
  const digits = changed.filter(({ isDigit }) => isDigit);
  const told = digits.length > 0 ? digits : changed;
  if (told.length > MOST_CELLS_TOLD) return `${counted(told.length, "cell")} changed.`;
  return told.map(({ text }) => text).join(" ");
}

function isFull(cells: readonly CellState[]): boolean {
  return cells.every(({ digit }) => digit > 0);
}

/** `act` returns whether it changed anything. If the selection `follows`, it goes to the change. */
export function perform(act: (game: Game) => boolean, done = "", follows = false): void {
  if (!view.canMove.peek()) return;
  const before = view.cells.peek();
  let hasChanged = false;
  batch(() => {
    settleClock();
    change((game) => {
      game.cursor = view.cursor.peek();
      hasChanged = act(game);
    });
    if (hasChanged && follows) view.selectGamesCursor();
    const isSolved = state.peek()?.finished;
    const news = [done, changesSince(before), isSolved && "Solved!"].filter(Boolean).join(" ");
    announce(hasChanged ? news : "Nothing changed.");
    if (isSolved) view.select([]);
    else if (isFull(view.cells.peek()) && !isFull(before)) tell("The grid is full, but not right.");
  });
}

export function command(kind: Command): void {
  const automatic = `Automatic marks ${state.peek()?.automatic ? "off" : "on"}.`;
  const done = kind === "automatic" ? automatic : DONE[kind];
  perform((game) => game.play({ kind }), done, kind === "undo" || kind === "redo");
}

export function write(value: number, kind: Mode, cells = view.selected.peek()): void {
  if (kind === "colour" && value > COLOUR_COUNT) return;
  perform((game) => game.play({ kind, cells: [...cells], value }));
}

export function erase(): void {
  perform((game) => game.play({ kind: "erase", cells: [...view.selected.peek()] }));
}

/** Picks a digit up for digit-first play, or puts it down if it is the one held. */
export function hold(digit: number): void {
  const isHeld = view.held.peek() === digit;
  view.held.value = isHeld ? undefined : digit;
  const symbol = view.symbolOf(digit);
  announce(isHeld ? `${symbol} put down.` : `Holding ${symbol}. Press cells to write it.`);
}

export function pressDigit(digit: number): void {
  if (view.isDigitFirst.peek()) hold(digit);
  else if (view.selected.peek().length > 0) write(digit, view.mode.peek());
  else view.sought.value = view.sought.peek() === digit ? undefined : digit;
}

export function chooseMode(mode: Mode): void {
  view.chosenMode.value = mode;
  announce(`Mode: ${mode}.`);
}

export function toggleDigitFirst(): void {
  const digitFirst = !settings.peek().digitFirst;
  adjust({ digitFirst });
  view.held.value = undefined;
  tell(digitFirst ? "Digit first: choose a digit, then its cells." : "Cell first.");
}
