/**
 * Links that carry a puzzle, and their place in the tab's history.
 *
 * A link's address is replaced once it is open, so neither Back nor a reload opens it again. Each
 * entry of the history names its game instead, and the link that it came after: going back or
 * forward across a link changes the game, and going between screens does not.
 */

import { signal } from "@preact/signals";
import type { Position, Variant } from "nonet";
import { Game, toText } from "nonet/game";
import { reasonOf, run } from "../engine/engine";
import { offerCancel, warn, withdraw } from "../shell/Notices";
import { replace } from "../shell/route";
import { keepDoubts } from "./doubts";
import { deflated, inflated } from "./packing";
import { latest } from "./saves";
import { begin, gameId, openUsual, resume, state, tellIfKept } from "./session";
import { freshName } from "./storage";
import { sentence } from "./wording";

const MARKER = "#p=";
/** For a variant that no notation holds, such as one with a player's progress. */
const PACKED_MARKER = "#v=";
const PLAIN_CELLS = /^[0-9.]{81}$/;
const ENTRY_VERSION = 1;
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
/** What was said of the last link. It is shown until the player goes to another screen or game. */
let warnings: readonly string[] = [];

function warnOfLink(texts: readonly string[]): void {
  for (const text of warnings) withdraw(text);
  warnings = texts;
  for (const text of warnings) warn(text);
}

function ownLink(fragment: string): string {
  return location.origin + location.pathname + fragment;
}

/** Chat programs cut a link at a run of dots or at final punctuation, so it has neither. */
export function linkTo(position: Position): string {
  return ownLink(MARKER + encodeURIComponent(toText(position).replaceAll(".", "0")));
}

/** A link that holds a SudokuPad link, which the command reads too. */
export function linkAround(padLink: string): string {
  return ownLink(MARKER + padLink.replaceAll("%", "%25"));
}

export async function packedLinkTo(variant: Variant): Promise<string> {
  return ownLink(PACKED_MARKER + (await deflated(variant)));
}

/** Opens a pasted link or puzzle, as if it had come in the address. */
export function openText(text: string): void {
  const own = /^\S*?(#[pv]=.*)$/s.exec(text.trim())?.[1];
  location.hash = own ?? MARKER + encodeURIComponent(text.trim());
}

/** Unlike `decodeURIComponent`, this lets a stray `%` stand. */
function decoded(text: string): string {
  return new URLSearchParams(`p=${text.replace(/[+&]/g, encodeURIComponent)}`).get("p") ?? "";
}

interface Linked {
  puzzle: Position | Variant;
  warning?: string;
}

async function puzzleIn(text: string, signal: AbortSignal): Promise<Linked> {
  if (PLAIN_CELLS.test(text)) return { puzzle: { puzzle: text.replaceAll("0", ".") } };
  const [record, ...others] = await run((jobs) => jobs.read(text), signal);
  if (others.length > 0) throw new Error("it holds several puzzles");
  const puzzle = record?.position ?? record?.variant;
  if (!puzzle) throw new Error(record?.error ?? "it holds no puzzle");
  return { puzzle, warning: record?.warning };
}

async function play(puzzle: Position | Variant, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  // The game is named after where it starts, so the same link finds it again.
  const id = `link:${"packed" in puzzle ? puzzle.packed : toText(puzzle)}`;
  const begun = latest(id);
  if (begun) return resume(begun);
  const game = Game.open(await run((jobs) => jobs.adoptGame(puzzle), signal));
  const other = state.peek() ?? latest()?.game.state();
  begin(game, id);
  tellIfKept(other);
}

/** The puzzle of a packed link as text for Solve, if a notation holds it. */
function unpackedText(link: string, signal: AbortSignal): Promise<string | undefined> {
  return inflated(link)
    .then((variant) => run((jobs) => jobs.convert(variant), signal))
    .catch(() => undefined);
}

async function openLink(marker: string, text: string): Promise<void> {
  const isPacked = marker === PACKED_MARKER;
  opening = new AbortController();
  const { signal } = opening;
  stretch = freshName();
  offerCancel(OPENING, cancelLink);
  try {
    const { puzzle, warning }: Linked = isPacked
      ? { puzzle: await inflated(text) }
      : await puzzleIn(text, signal);
    await play(puzzle, signal);
    // A classic game shows no rules for a warning to stand with.
    if (warning && "packed" in puzzle) keepDoubts(warning);
    else if (warning) warnOfLink(warning.split("\n").map(sentence));
    replace("play");
  } catch (error) {
    const readable = isPacked ? await unpackedText(text, signal) : text;
    if (signal.aborted) return;
    if (!gameId.peek()) openUsual();
    warnOfLink([`This link cannot be played: ${reasonOf(error)}`]);
    linkedText.value = readable;
    replace(readable === undefined ? "play" : "solve");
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
  warnOfLink([]);
  const marker = [MARKER, PACKED_MARKER].find((it) => location.hash.startsWith(it));
  if (marker) {
    void openLink(marker, decoded(location.hash.slice(marker.length)).trim());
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
  gameId.subscribe(() => warnOfLink([]));
}
