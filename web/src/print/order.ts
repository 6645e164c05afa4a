/** What to print, and making it. */

import type { Remote } from "comlink";
import type { BookOptions, Grade, Puzzle } from "nonet";
import { grades } from "nonet/game";
import type { Jobs } from "../engine/worker";
import { isClassic, type Kind } from "../games/KindChoice";

export const MOST_PUZZLES = 1000;
/** Few enough for the progress bar to move, even at the slowest grade. */
const BATCH = { classic: 10, variant: 2 };
/** After this many repeats in a row, a kind has next to no other puzzles. */
const MOST_REPEATS = 200;

export interface Order extends Required<Omit<BookOptions, "sections">>, Kind {
  count: number;
  grade: Grade | "mixed";
}

/** All but the extreme. Of variants, whose experts are slow to make, up to hard, where they exist. */
async function mixOf(jobs: Remote<Jobs>, { size, rules }: Kind): Promise<Grade[]> {
  if (isClassic({ size, rules })) return grades.slice(0, -1);
  const mix: Grade[] = [];
  let refusal: unknown;
  for (const grade of grades.slice(0, -2)) {
    try {
      await jobs.generate(0, { size, rules, grade });
      mix.push(grade);
    } catch (error) {
      refusal ??= error;
    }
  }
  if (mix.length === 0) throw refusal;
  return mix;
}

/** The grade of each puzzle. A mix rises evenly. */
function gradesOf(count: number, mix: Grade[]): Grade[] {
  const gradeAt = (index: number): Grade => mix[Math.floor((index * mix.length) / count)] as Grade;
  return Array.from({ length: count }, (_, index) => gradeAt(index));
}

function layoutOf({ title, paper, perPage, answers, sheet }: Order): BookOptions {
  return { title: title.trim() || undefined, paper, perPage, answers, sheet };
}

/** One puzzle on a page of its own. */
export function makeSingle(jobs: Remote<Jobs>, order: Order, puzzle: Puzzle): Promise<Uint8Array> {
  return jobs.book([puzzle], { ...layoutOf(order), perPage: 1, sheet: true });
}

export async function makePdf(
  jobs: Remote<Jobs>,
  order: Order,
  onProgress: (made: number) => void,
): Promise<Uint8Array> {
  const { count, size, rules } = order;
  const wanted = gradesOf(
    count,
    order.grade === "mixed" ? await mixOf(jobs, order) : [order.grade],
  );
  const together = isClassic(order) ? BATCH.classic : BATCH.variant;
  const puzzles = new Set<string>();
  let repeats = 0;
  while (puzzles.size < wanted.length) {
    const batch = wanted.slice(puzzles.size, puzzles.size + together);
    const grade = batch[0];
    const alike = batch.filter((it) => it === grade).length;
    for (const puzzle of await jobs.generate(alike, { size, rules, grade })) {
      repeats = puzzles.has(puzzle) ? repeats + 1 : 0;
      puzzles.add(puzzle);
    }
    if (repeats >= MOST_REPEATS) {
      const found = puzzles.size - wanted.indexOf(grade as Grade);
      throw new Error(
        `This kind has too few different ${grade} puzzles: a search finds ${found}. Ask for fewer, or a larger size.`,
      );
    }
    onProgress(puzzles.size);
  }
  const sections = order.grade === "mixed" && !order.sheet;
  return jobs.book([...puzzles], { ...layoutOf(order), sections });
}
