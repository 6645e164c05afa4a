/**
 * The stored games, each as the terminal's save under `game:REVISION:ID`.
 *
 * Tabs share the store with no lock, so a move never overwrites anything: it is stored as a fresh
 * revision, and the one that it came from is then removed. If two tabs move at once, both remain.
 */

import type { GameState } from "nonet";
import { Game, SaveError } from "nonet/game";
import { asides, setAside } from "./aside";
import { freshName, membersOf, namesUnder, read, remove, write } from "./storage";

const FOLDER = "game:";
const WHAT = "saved game";
/** Enough to show a recent link or daily puzzle as solved. Their times are recorded apart. */
const FINISHED_KEPT = 10;

export interface Saved {
  id: string;
  name: string;
  text: string;
  game: Game;
}

export interface Listed extends Saved {
  state: GameState;
}

/** The latest save is the last game, so saves keep their order even if the clock is put back. */
let latestTime = 0;

function idOf(name: string): string {
  return name.slice(name.indexOf(":", FOLDER.length) + 1);
}

function timeOf(name: string): number {
  const time = Date.parse(String(membersOf(read(name) ?? "").saved)) || 0;
  latestTime = Math.max(latestTime, time);
  return time;
}

export function textOf(game: Game): string {
  latestTime = Math.max(latestTime + 1, Date.now());
  return game.save(new Date(latestTime));
}

function latestFirst(names: string[]): string[] {
  const timed = names.map((name) => ({ name, time: timeOf(name) }));
  return timed.sort((one, other) => other.time - one.time).map(({ name }) => name);
}

/** All of a save but what changes without a move. */
export function progressOf(text: string): string {
  const { saved, elapsed_ms, cursor, pencil, ...progress } = membersOf(text);
  return JSON.stringify(progress);
}

export function revisionsOf(id: string): string[] {
  return namesUnder(FOLDER).filter((name) => idOf(name) === id);
}

/** Nothing, if it is gone or had to be set aside. */
export function load(name: string): Saved | undefined {
  const text = read(name);
  if (text === undefined) return undefined;
  try {
    return { id: idOf(name), name, text, game: Game.open(text) };
  } catch (error) {
    setAside(name, text, WHAT, error instanceof SaveError ? error.reason : "damaged");
    return undefined;
  }
}

/** The latest save that opens, of one game or of any. */
export function latest(id?: string): Saved | undefined {
  for (const name of latestFirst(id === undefined ? namesUnder(FOLDER) : revisionsOf(id))) {
    const saved = load(name);
    if (saved) return saved;
  }
  return undefined;
}

/** Every game, the latest first. */
export function list(): Listed[] {
  return latestFirst(namesUnder(FOLDER))
    .flatMap((name) => load(name) ?? [])
    .map((saved) => ({ ...saved, state: saved.game.state() }));
}

export function storeRevision(game: Game, id: string, text: string, replaces?: string): Saved {
  const name = `${FOLDER}${freshName()}:${id}`;
  write(name, text, replaces);
  return { id, name, text, game };
}

/** Stores the clock and the cursor of a game with no new move, unless its save has changed. */
export function storeInPlace(saved: Saved, text: string): Saved {
  if (read(saved.name) !== saved.text) return saved;
  write(saved.name, text);
  return { ...saved, text };
}

export function dropOldFinished(): void {
  const finished = list().filter(({ state }) => state.finished);
  for (const { name } of finished.slice(FINISHED_KEPT)) remove(name);
}

/** Brings back the saves that were too new for an earlier version of the app. */
export function restoreAsides(): void {
  for (const { name, what, fault, text } of asides()) {
    if (what !== WHAT || fault !== "newer") continue;
    try {
      Game.open(text);
    } catch {
      continue;
    }
    write(`${FOLDER}${freshName()}:${freshName()}`, text, name);
  }
}
