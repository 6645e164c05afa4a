/** What to print, and making it. */

import type { Remote } from "comlink";
import type { BookOptions, Grade } from "nonet";
import { grades } from "nonet/game";
import type { Jobs } from "../engine/worker";

export const MOST_PUZZLES = 1000;
/** Few enough for the progress bar to move, even at the slowest grade. */
const BATCH = 10;

export interface Order extends Required<Omit<BookOptions, "sections">> {
  count: number;
  grade: Grade | "mixed";
}

/** The grade of each puzzle. A mix rises evenly through all but the extreme. */
function gradesOf({ count, grade }: Order): Grade[] {
  const mix = grade === "mixed" ? grades.slice(0, -1) : [grade];
  const gradeAt = (index: number): Grade => mix[Math.floor((index * mix.length) / count)] as Grade;
  return Array.from({ length: count }, (_, index) => gradeAt(index));
}

export async function makePdf(
  jobs: Remote<Jobs>,
  order: Order,
  onProgress: (made: number) => void,
): Promise<Uint8Array> {
  const wanted = gradesOf(order);
  const puzzles: string[] = [];
  while (puzzles.length < wanted.length) {
    const batch = wanted.slice(puzzles.length, puzzles.length + BATCH);
    const grade = batch[0];
    puzzles.push(...(await jobs.generate(batch.filter((it) => it === grade).length, { grade })));
    onProgress(puzzles.length);
  }
  const { title, paper, perPage, answers, sheet } = order;
  const sections = order.grade === "mixed" && !sheet;
  return jobs.book(puzzles, {
    title: title.trim() || undefined,
    paper,
    perPage,
    answers,
    sheet,
    sections,
  });
}
