/** What is remembered of finished games: times by grade, and the days of the streak. */

import { signal } from "@preact/signals";
import type { Grade } from "nonet";
import type { Game } from "nonet/game";
import { dayBefore, isDay, today } from "./calendar";
import { isObject, watch } from "./storage";
import { storedRecord } from "./stored";

export interface Time {
  elapsed_ms: number;
  hints: number;
}

interface Tally {
  games: number;
  total_ms: number;
  best: Time;
}

interface Times {
  grades: Partial<Record<Grade, Tally>>;
  /** The dates of the daily puzzles that were finished. */
  days: string[];
}

function isTally(tally: unknown): boolean {
  if (!isObject(tally) || !isObject(tally.best) || tally.games === 0) return false;
  const numbers = [tally.games, tally.total_ms, tally.best.elapsed_ms, tally.best.hints];
  return numbers.every((number) => typeof number === "number" && number >= 0);
}

const record = storedRecord<Times>(
  "times",
  "record of times",
  ({ grades, days }) =>
    isObject(grades) &&
    Object.values(grades).every(isTally) &&
    Array.isArray(days) &&
    days.every(isDay),
  merged,
);

function load(): Times {
  return record.load() ?? { grades: {}, days: [] };
}

export const times = signal(load());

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

function merged(one: Times, other: Times): Times {
  const grades = { ...other.grades };
  for (const [grade, tally] of Object.entries(one.grades) as [Grade, Tally][]) {
    grades[grade] = sum(tally, grades[grade]);
  }
  return { grades, days: [...new Set([...one.days, ...other.days])] };
}

export function recordFinish(game: Game): void {
  const { grade, daily, headStart } = game.state();
  const all = load();
  if (!headStart) {
    const time = { elapsed_ms: game.elapsed, hints: game.hints };
    all.grades[grade] = sum({ games: 1, total_ms: time.elapsed_ms, best: time }, all.grades[grade]);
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
