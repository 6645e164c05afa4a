/** The game in hand. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { GameState, Grade, Position, Rules, Variant } from "nonet";
import { Game } from "nonet/game";
import { run } from "../engine/engine";
import { tell } from "../shell/Notices";
import { go } from "../shell/route";
import { today } from "./calendar";
import * as saves from "./saves";
import { askToPersist, freshName, membersOf, read, remove, watch } from "./storage";
import { recordFinish } from "./times";
import { CLASSIC } from "./wording";

export const DAILY_GRADE: Grade = "medium";

let inHand: saves.Saved | undefined;
const shown = signal<{ id: string; state: GameState; rules: Rules } | undefined>(undefined);

export const state: ReadonlySignal<GameState | undefined> = computed(() => shown.value?.state);
export const gameId: ReadonlySignal<string | undefined> = computed(() => shown.value?.id);
export const rules: ReadonlySignal<Rules | undefined> = computed(() => shown.value?.rules);
export const isVariant: ReadonlySignal<boolean> = computed(
  () => state.value !== undefined && state.value.kind !== CLASSIC,
);

/** Another tab's move replaces it, so ask again each time. */
export function game(): Game | undefined {
  return inHand?.game;
}

export function isInHand({ name }: saves.Saved): boolean {
  return name === inHand?.name;
}

function show(saved: saves.Saved): void {
  inHand = saved;
  const { id, game } = saved;
  const before = shown.peek();
  shown.value = { id, state: game.state(), rules: before?.id === id ? before.rules : game.rules() };
}

/** Follows what another tab has done with this game. */
function catchUp(): void {
  if (!inHand || read(inHand.name) === inHand.text) return;
  const theirs = saves.load(inHand.name) ?? saves.latest(inHand.id);
  if (!theirs) return;
  const elapsed = Math.max(theirs.game.elapsed, inHand.game.elapsed);
  if (saves.progressOf(theirs.text) === saves.progressOf(inHand.text)) {
    inHand = { ...theirs, game: inHand.game };
    inHand.game.elapsed = elapsed;
  } else {
    if (!theirs.game.state().finished) theirs.game.elapsed = elapsed;
    show(theirs);
  }
}

function store(saved: saves.Saved): saves.Saved {
  const { id, name, game } = saved;
  const text = saves.textOf(game);
  const hasMoved = saves.progressOf(text) !== saves.progressOf(saved.text);
  if (!hasMoved) return saves.storeInPlace(saved, text);
  const hasRival = saves.revisionsOf(id).some((other) => other !== name);
  if (hasRival) tell("This game went another way in another tab. Both are kept in Games.");
  return saves.storeRevision(game, hasRival ? freshName() : id, text, name);
}

/** Stores the time played since the last move. */
function storeClock(): void {
  if (inHand && inHand.game.elapsed !== membersOf(inHand.text).elapsed_ms) inHand = store(inHand);
}

/** Acts on the game, stores it and shows it. */
export function change(act: (game: Game) => void): void {
  catchUp();
  const saved = inHand;
  if (!saved) return;
  const wasFinished = state.peek()?.finished;
  act(saved.game);
  batch(() => {
    show(store(saved));
    if (wasFinished || !state.peek()?.finished) return;
    recordFinish(saved.game);
    askToPersist();
    setTimeout(saves.dropOldFinished);
  });
}

/** Takes up a stored game, which makes it the last game. */
export function resume({ name, id }: saves.Saved): void {
  storeClock();
  const saved = saves.load(name) ?? saves.latest(id);
  if (saved) show(saves.storeInPlace(saved, saves.textOf(saved.game)));
}

/** Takes up a game that is not stored yet, beside all the others. */
export function begin(game: Game, id: string = freshName()): void {
  storeClock();
  show(saves.storeRevision(game, id, saves.textOf(game)));
}

export async function startFrom(puzzle: Position | Variant, signal?: AbortSignal): Promise<void> {
  begin(Game.open(await run((jobs) => jobs.adoptGame(puzzle), signal)));
  go("play");
}

/** Reassures a player whose game has given way to another, if it had moves to lose. */
export function tellIfKept(other?: GameState): void {
  if (other?.canUndo && !other.finished) tell("Your other game is kept in Games.");
}

export function isTodays({ daily, grade }: GameState): boolean {
  return daily === today() && grade === DAILY_GRADE;
}

/** It is made on the page's own thread, so that the first move waits for no worker. */
function openTodays(): void {
  const begun = saves.list().find(({ state }) => isTodays(state));
  if (begun) resume(begun);
  else begin(Game.daily(today(), DAILY_GRADE));
}

/** An earlier day's puzzle that was only ever looked at. */
function isPassedOver(game: Game): boolean {
  const { daily, canUndo, canRedo } = game.state();
  return daily !== null && daily < today() && !canUndo && !canRedo && game.hints === 0;
}

/** Opens this tab's game or the last game if it is unfinished, or else today's puzzle. */
export function openUsual(id?: string): void {
  const last = saves.latest(id) ?? saves.latest();
  if (!last || last.game.state().finished) {
    openTodays();
  } else if (isPassedOver(last.game)) {
    remove(last.name);
    openTodays();
  } else {
    resume(last);
  }
}

export function discard(saved: saves.Saved): void {
  remove(saved.name);
  if (!isInHand(saved)) return;
  inHand = undefined;
  openUsual();
}

watch(catchUp);
addEventListener("pagehide", storeClock);
document.addEventListener("visibilitychange", () => document.hidden && storeClock());
