/** A game, and any position as a board or a link. */

import { checkOptions, json, randomSeed, refuse, text, u64, whole } from "./checks.js";
import * as wasm from "./game-module.js";
import { hintJson } from "./hint-data.js";
import { boardJson, positionJson } from "./puzzle.js";
import type {
  CellState,
  Combinations,
  GameState,
  GameStatus,
  Grade,
  Hint,
  Move,
  Position,
  Rules,
  Variant,
} from "./types.js";

/** A drawn seed is in the game's title, so it is short enough to pass to a friend. */
const DRAWN_SEEDS = 1_000_000_000n;

export function drawnSeed(): bigint {
  return randomSeed() % DRAWN_SEEDS;
}

/** Why a save does not open. Either way, its text should be kept. */
export class SaveError extends Error {
  override readonly name = "SaveError";
  readonly reason: "damaged" | "newer";

  constructor(message: string, reason: "damaged" | "newer") {
    super(message);
    this.reason = reason;
  }
}

/** A puzzle with one solution, and all that the player has done to it. It has no clock. */
export class Game {
  readonly #held: wasm.Held;

  private constructor(held: wasm.Held) {
    if (!(held instanceof wasm.Held)) {
      throw new Error("a Game comes from Game.daily, Game.generate, Game.adopt or Game.open");
    }
    this.#held = held;
  }

  /** The puzzle of a day such as `2027-01-04`, as `nonet play --daily` gives it. */
  static daily(date: string, grade?: Grade): Game {
    const named = grade === undefined ? undefined : text(grade, "grade");
    return new Game(wasm.Held.daily(text(date, "date"), named));
  }

  /** A new classic puzzle, medium by default. */
  static generate(options?: { grade?: Grade; seed?: number | bigint }): Game {
    const { grade, seed } = checkOptions(options, { grade: text, seed: u64 });
    return new Game(wasm.Held.generate(grade, seed ?? drawnSeed()));
  }

  /** A classic puzzle, whose entries and marks are the first moves. It must have one solution. */
  static adopt(position: Position): Game {
    return new Game(wasm.Held.adopt(positionJson(position, "position")));
  }

  /** How many solutions the givens have, unless all is solved. `adopt` takes only `unique`. */
  static check(position: Position): GameStatus {
    return wasm.Held.check(positionJson(position, "position")) as GameStatus;
  }

  /** Reads a save of the package or the terminal, or throws a `SaveError`. */
  static open(save: string): Game {
    // One character past the limit is enough to be refused, and the rest need not be copied.
    const start = typeof save === "string" ? save.slice(0, wasm.largest_save() + 1) : save;
    try {
      return new Game(wasm.Held.open(text(start, "save")));
    } catch (thrown) {
      if (!(thrown instanceof wasm.Refusal)) throw thrown;
      throw new SaveError(thrown.message, thrown.is_newer ? "newer" : "damaged");
    }
  }

  /** The text to store, with every move. The terminal opens it too. */
  save(now: Date = new Date()): string {
    const time = now?.getTime?.();
    return this.#held.save(Number.isFinite(time) ? time : refuse("now", "a valid Date", now));
  }

  state(): GameState {
    return JSON.parse(this.#held.state());
  }

  /** Returns whether anything changed. A finished game takes no move. */
  play(move: Move): boolean {
    return this.#held.play(json(move, "move"));
  }

  /** The digits, and the candidates if the marks rule any out. */
  position(): Position | Variant {
    return JSON.parse(this.#held.position());
  }

  /** The puzzle as it was set. */
  puzzle(): Position | Variant {
    return JSON.parse(this.#held.puzzle());
  }

  /** The shape of the grid, and the rules in words and as a drawing. They never change. */
  rules(): Rules {
    return { ...JSON.parse(this.#held.frame()), ...JSON.parse(this.#held.rules()) };
  }

  /** One for each cage that holds the cell and has a sum. */
  combinations(cell: number): Combinations[] {
    return JSON.parse(this.#held.combinations(whole()(cell, "cell")));
  }

  /**
   * Carries out a hint of `gameHint` or `classicHint`: its step, or the way back from a mistake.
   * Returns false, and does nothing, if the position has changed since the hint was found.
   */
  apply(hint: Hint): boolean {
    return this.#held.apply(hintJson(hint));
  }

  /** The time played in whole milliseconds, which the caller counts. */
  get elapsed(): number {
    return this.#held.elapsed();
  }

  set elapsed(value: number) {
    if (!(Number.isFinite(value) && value >= 0)) refuse("elapsed", "0 or more milliseconds", value);
    this.#held.set_elapsed(value);
  }

  /** The hints shown, which the caller counts. */
  get hints(): number {
    return this.#held.hints();
  }

  set hints(value: number) {
    this.#held.set_hints(whole()(value, "hints"));
  }

  /** The chosen cell, from 0 in reading order. */
  get cursor(): number {
    return this.#held.cursor();
  }

  set cursor(value: number) {
    this.#held.set_cursor(whole()(value, "cursor"));
  }
}

/** Any position as a board. It has centre marks only if it has candidates, and nothing is `wrong`. */
export function cells(position: Position | Variant): CellState[] {
  return JSON.parse(wasm.cells(boardJson(position, "position")));
}

/** A short line for a link, from which `read` gives the same digits and candidates back. */
export function toText(position: Position): string {
  return wasm.to_text(positionJson(position, "position"));
}
