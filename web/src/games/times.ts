/** What is remembered of finished games: times by kind and grade, and the days of the streak. */

import { signal } from "@preact/signals";
import type { Grade } from "nonet";
import type { Game } from "nonet/game";
import { dayBefore, isDay, today } from "./calendar";
import { isObject, watch } from "./storage";
import { storedRecord } from "./stored";
import { CLASSIC } from "./wording";

export interface Time {
  elapsed_ms: number;
  hints: number;
}

interface Tally {
  games: number;
  total_ms: number;
  best: Time;
}

type Tallies = Partial<Record<Grade, Tally>>;

interface Times {
  /** Of classic games. */
  grades: Tallies;
  /** Of the other kinds. An app from before them keeps this member as it finds it. */
  kinds?: Record<string, Tallies>;
  /** The dates of the daily puzzles that were finished. */
  days: string[];
}

function isTally(tally: unknown): boolean {
  if (!isObject(tally) || !isObject(tally.best) || tally.games === 0) return false;
  const numbers = [tally.games, tally.total_ms, tally.best.elapsed_ms, tally.best.hints];
  return numbers.every((number) => typeof number === "number" && number >= 0);
}

function areTallies(tallies: unknown): boolean {
  return isObject(tallies) && Object.values(tallies).every(isTally);
}

const record = storedRecord<Times>(
  "times",
  "record of times",
  ({ grades, kinds = {}, days }) =>
    areTallies(grades) &&
    isObject(kinds) &&
    Object.values(kinds).every(areTallies) &&
    Array.isArray(days) &&
    days.every(isDay),
  merged,
);

function load(): Times {
  return record.load() ?? { grades: {}, days: [] };
}

const times = signal(load());

watch(() => {
  times.value = load();
});

/** Any time without hints beats any time with them. */
function beats(time: Time, other: Time): boolean {
  const isUnaided = time.hints === 0;
  return isUnaided === (other.hints === 0) ? time.elapsed_ms < other.elapsed_ms : isUnaided;
}

function sum(one: Tally, other: Tally | undefined): Tally {
  if (!other) return one;
  return {
    games: one.games + other.games,
    total_ms: one.total_ms + other.total_ms,
    best: beats(one.best, other.best) ? one.best : other.best,
  };
}

function added(one: Tallies, other: Tallies = {}): Tallies {
  const all = { ...other };
  for (const [grade, tally] of Object.entries(one) as [Grade, Tally][]) {
    all[grade] = sum(tally, all[grade]);
  }
  return all;
}

function merged(one: Times, other: Times): Times {
  const kinds = { ...other.kinds };
  for (const [kind, tallies] of Object.entries(one.kinds ?? {})) {
    kinds[kind] = added(tallies, kinds[kind]);
  }
  const days = [...new Set([...one.days, ...other.days])];
  return { grades: added(one.grades, other.grades), kinds, days };
}

/** Each kind's times, with the classic ones first. */
export function timesByKind(): Map<string, Tallies> {
  const { grades, kinds = {} } = times.value;
  const names = Object.keys(kinds).sort(new Intl.Collator("en", { numeric: true }).compare);
  return new Map([[CLASSIC, grades], ...names.map((it) => [it, kinds[it] ?? {}] as const)]);
}

export function recordFinish(game: Game): void {
  const { grade, kind, daily, headStart } = game.state();
  const all = load();
  if (!headStart) {
    const time = { elapsed_ms: game.elapsed, hints: game.hints };
    const finish = { [grade]: { games: 1, total_ms: time.elapsed_ms, best: time } };
    if (kind === CLASSIC) all.grades = added(finish, all.grades);
    else all.kinds = { ...all.kinds, [kind]: added(finish, all.kinds?.[kind]) };
  }
  if (isDay(daily) && !all.days.includes(daily)) all.days.push(daily);
  record.store(all);
  times.value = all;
}

/** Runs of daily puzzles. The current one holds until today is over. */
export function streaks(): { current: number; longest: number } {
  const runs = new Map<string, number>();
  for (const day of times.value.days.toSorted()) runs.set(day, (runs.get(dayBefore(day)) ?? 0) + 1);
  return {
    current: runs.get(today()) ?? runs.get(dayBefore(today())) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}
