/** Counts the time for which the board is in front of the player. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { change, game, gameId, state } from "../games/session";
import { route } from "../shell/route";
import { canMove, cursor, dialog } from "./view";

const SECOND_MS = 1000;
/** The most time that a killed tab forgets. */
const STORED_EVERY_MS = 4000;

const isVisible = signal(!document.hidden);
const isRunning = computed(
  () => canMove.value && isVisible.value && !dialog.value && route.value.screen === "play",
);
const ticks = signal(0);

export const elapsed = computed((): number => {
  // The game's time is no signal, so it is read again at each tick and each change.
  void [ticks.value, state.value];
  return game()?.elapsed ?? 0;
});

/** Whose time is being counted, and up to when it has been. */
let counting: { id: string | undefined; until: number } | undefined;

function now(): number {
  return Math.round(performance.now());
}

/** Brings the game's time up to this moment. */
export function settleClock(): void {
  const current = game();
  if (!counting || !current || counting.id !== gameId.peek() || state.peek()?.finished) return;
  const until = now();
  current.elapsed += until - counting.until;
  counting.until = until;
}

function store(): void {
  change((current) => {
    current.cursor = cursor.peek();
  });
}

function start(id: string | undefined): () => void {
  counting = { id, until: now() };
  let storedAt = now();
  let timer = 0;
  function tick(): void {
    settleClock();
    ticks.value++;
    if (now() - storedAt >= STORED_EVERY_MS) {
      storedAt = now();
      store();
    }
    if (counting) timer = window.setTimeout(tick, SECOND_MS - (elapsed.value % SECOND_MS));
  }
  tick();
  return () => {
    clearTimeout(timer);
    settleClock();
    counting = undefined;
    if (id === gameId.peek() && !state.peek()?.finished) store();
  };
}

effect(() => {
  const id = gameId.value;
  return isRunning.value ? untracked(() => start(id)) : undefined;
});

document.addEventListener("visibilitychange", () => {
  isVisible.value = !document.hidden;
});
