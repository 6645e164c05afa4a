import {
  check,
  convert,
  describe,
  explain,
  type Grade,
  generate,
  rate,
  read,
  shuffle,
  solve,
  solveMany,
  svg,
} from "nonet";
import { type Drawing, draw, Game, type Hint } from "nonet/game";
import { classicHint } from "nonet/hint";
import { book } from "nonet/pdf";
import { type Pixels, scan } from "nonet/scan";

const puzzles: string[] = generate(2, { grade: "easy", clues: [30, null], seed: 1n });
const { steps, positions } = explain(puzzles[0], { everyStep: true, without: ["uniqueness"] });

export const grade: Grade = rate(puzzles[0]).grade;
export const one: string = shuffle(puzzles[0]);
export const several: string[] = shuffle(puzzles[0], { n: 2 });
export const texts: (string | null)[] = solveMany(puzzles).solutions;
export const cells: Uint8Array = solveMany(new Uint8Array(81)).solutions;
export const drawing: Drawing = draw(positions[0], steps[0]);
export const next: Hint = classicHint(Game.generate().save(), { without: "x-wing", cell: 0 });
export const picture: string = svg(positions[0], { step: steps[0] });
export const pdf: Uint8Array = book(puzzles, { perPage: 2 });
export const mapped: (string | null)[] = puzzles.map(solve);
export const statuses: string[] = puzzles.map(check).map(({ status }) => status);
export const link: string = convert(puzzles[0], { format: "link", rules: ["x"], boxes: [3, 3] });
export const rules: string[] = describe(read(link)[0].variant ?? link).statements;
export const square = (image: Pixels): Pixels => scan(image, { straighten: 90 }).straightened;

// @ts-expect-error It was not asked for.
export const missing = (image: Pixels): Pixels => scan(image).straightened;
// @ts-expect-error There may be no solution.
export const solution: string = solve(puzzles[0]);
// @ts-expect-error There is no such grade.
generate(1, { grade: "tough" });
