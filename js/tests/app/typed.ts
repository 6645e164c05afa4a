import { explain, type Grade, generate, rate, shuffle, solve, solveMany, svg } from "nonet";
import { type Drawing, draw } from "nonet/game";
import { book } from "nonet/pdf";

const puzzles: string[] = generate(2, { grade: "easy", clues: [30, null], seed: 1n });
const { steps, positions } = explain(puzzles[0]);

export const grade: Grade = rate(puzzles[0]).grade;
export const one: string = shuffle(puzzles[0]);
export const several: string[] = shuffle(puzzles[0], { n: 2 });
export const texts: (string | null)[] = solveMany(puzzles).solutions;
export const cells: Uint8Array = solveMany(new Uint8Array(81)).solutions;
export const drawing: Drawing = draw(positions[0], steps[0]);
export const picture: string = svg(positions[0], { step: steps[0] });
export const pdf: Uint8Array = book(puzzles, { perPage: 2 });

// @ts-expect-error There may be no solution.
export const solution: string = solve(puzzles[0]);
// @ts-expect-error There is no such grade.
generate(1, { grade: "tough" });
