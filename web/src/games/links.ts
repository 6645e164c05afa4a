/**
 * Links that carry a puzzle, and their place in the tab's history.
 *
 * A link's address is replaced once it is open, so neither Back nor a reload opens it again. Each
 * entry of the history names its game instead, and the link that it came after: going back or
 * forward across a link changes the game, and going between screens does not.
 */

import { signal } from "@preact/signals";
import type { Position } from "nonet";
import { Game, toText } from "nonet/game";
import { reasonOf, run } from "../engine/engine";
import { offerCancel, tell, warn, withdraw } from "../shell/Notices";
import { replace } from "../shell/route";
import { latest } from "./saves";
import { begin, gameId, openUsual, resume, state } from "./session";
import { freshName } from "./storage";
import { sentence } from "./wording";

const MARKER = "#p=";
const PLAIN_CELLS = /^[0-9.]{81}$/;
const ENTRY_VERSION = 1;
const ONLY_CLASSIC = "only classic 9×9 puzzles can be, so far. It is open in Solve.";
const OPENING = "Opening the link…";

interface Entry {
  version: number;
  game?: string;
  /** The same for all the entries from one link to the next. */
  stretch: string;
}

/** The text of a link that could not be played, for Solve. */
export const linkedText = signal<string | undefined>(undefined);

let stretch = freshName();
let opening: AbortController | undefined;
/** Why the last link could not be played. It is shown until the player goes elsewhere. */
let refusal = "";

/** Chat programs cut a link at a run of dots or at final punctuation, so it has neither. */
export function linkTo(position: Position): string {
  const text = toText(position).replaceAll(".", "0");
  return location.origin + location.pathname + MARKER + encodeURIComponent(text);
}

/** Unlike `decodeURIComponent`, this lets a stray `%` stand. */
function decoded(text: string): string {
  return new URLSearchParams(`p=${text.replace(/[+&]/g, encodeURIComponent)}`).get("p") ?? "";
}

async function positionIn(text: string, signal: AbortSignal): Promise<Position> {
  if (PLAIN_CELLS.test(text)) return { puzzle: text.replaceAll("0", ".") };
  const [record, ...others] = await run((jobs) => jobs.read(text), signal);
  if (others.length > 0) throw new Error("it holds several puzzles");
  if (record?.variant && !record.position) throw new Error(ONLY_CLASSIC);
  if (!record?.position) throw new Error(record?.error ?? "it holds no puzzle");
  for (const warning of record.warning?.split("\n") ?? []) warn(sentence(warning));
  return record.position;
}

async function play(text: string, signal: AbortSignal): Promise<void> {
  const position = await positionIn(text, signal);
  // The game is named after where it starts, so the same link finds it again.
  const id = `link:${toText(position)}`;
  const begun = latest(id);
  if (begun) return resume(begun);
  const game = Game.open(await run((jobs) => jobs.adoptGame(position), signal));
  const other = state.peek() ?? latest()?.game.state();
  begin(game, id);
  if (other?.canUndo && !other.finished) tell("Your other game is kept in Games.");
}

async function openLink(text: string): Promise<void> {
  opening = new AbortController();
  const { signal } = opening;
  stretch = freshName();
  offerCancel(OPENING, cancelLink);
  try {
    await play(text, signal);
    replace("play");
  } catch (error) {
    if (signal.aborted) return;
    if (!gameId.peek()) openUsual();
    refusal = `This link cannot be played: ${reasonOf(error)}`;
    warn(refusal);
    linkedText.value = text;
    replace("solve");
  }
  withdraw(OPENING);
  markEntry();
}

function cancelLink(): void {
  replace("play");
  followAddress();
}

function markEntry(): void {
  const entry: Entry = { version: ENTRY_VERSION, game: gameId.peek(), stretch };
  history.replaceState({ ...history.state, entry }, "");
}

function followAddress(): void {
  opening?.abort();
  withdraw(OPENING);
  withdraw(refusal);
  if (location.hash.startsWith(MARKER)) {
    void openLink(decoded(location.hash.slice(MARKER.length)).trim());
    return;
  }
  const marked: Entry | undefined = history.state?.entry;
  const entry = marked?.version === ENTRY_VERSION ? marked : undefined;
  if (!gameId.peek()) {
    openUsual(entry?.game);
  } else if (entry?.game && entry.stretch !== stretch) {
    const saved = latest(entry.game);
    if (saved) resume(saved);
  }
  stretch = entry?.stretch ?? stretch;
  markEntry();
}

/** Opens the game that the address calls for, now and whenever it changes. */
export function followLinks(): void {
  followAddress();
  addEventListener("popstate", followAddress);
  gameId.subscribe(markEntry);
}
