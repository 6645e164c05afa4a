/** Why a linked variant may have more rules than were read. A save has no place for that. */

import { computed, type ReadonlySignal } from "@preact/signals";
import { gameId } from "./session";
import { storedSignal } from "./stored";

const MOST_GAMES = 50;

const stored = storedSignal<{ games: [id: string, warning: string][] }>(
  "doubts",
  { games: [] },
  ({ games }) =>
    Array.isArray(games) && games.every((it) => Array.isArray(it) && typeof it[1] === "string"),
);

/** Those of the game in hand. */
export const doubts: ReadonlySignal<readonly string[]> = computed(
  () => stored.value.games.find(([id]) => id === gameId.value)?.[1].split("\n") ?? [],
);

/** Keeps a warning, of a line for each reason, with the game in hand. */
export function keepDoubts(warning: string): void {
  const id = gameId.peek();
  const others = stored.peek().games.filter(([other]) => other !== id);
  if (id) stored.value = { games: [...others.slice(1 - MOST_GAMES), [id, warning]] };
}
