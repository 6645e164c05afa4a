/** Puzzles from the `nonet` command, played part of the way. */

import { execFileSync } from "node:child_process";

const SYMBOLS = "123456789ABCDEFG";
/** The rows and columns of a box, by the size of the grid. */
const BOXES = { 4: [2, 2], 6: [2, 3], 8: [2, 4], 9: [3, 3], 12: [3, 4], 16: [4, 4] };

export const range = (count) => Array.from({ length: count }, (_, index) => index);

function boxOf(cell, size) {
  const [rows, columns] = BOXES[size];
  return Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns);
}

/** The regions and cages of a variant, which the command writes as f-puzzles JSON. */
function fromJson(text) {
  const { size, grid, killercage = [] } = JSON.parse(text);
  const cellOf = (name) => (name[1] - 1) * size + (name[3] - 1);
  const cells = grid.flat();
  const givens = cells.map(({ value }) => value ?? ".").join("");
  return {
    givens,
    regions: cells.map(({ region }, cell) => region ?? boxOf(cell, size)),
    cages: killercage.map((cage) => ({ sum: cage.value, cells: cage.cells.map(cellOf) })),
  };
}

/** `nonet` is the path of the command. */
export function newPuzzle(nonet, random, { size = 9, rules } = {}) {
  const run = (...args) => execFileSync(nonet, args.map(String), { encoding: "utf8" }).trim();
  const grade = size === 9 && !rules ? random.pick(["easy", "medium", "hard"]) : "easy";
  const order = ["generate", "--threads", 1, "--seed", random.bits(), "--grade", grade];
  const [boxRows, boxColumns] = BOXES[size];
  const shape = { size, boxRows, boxColumns };
  if (rules) {
    const text = run(...order, "--rules", rules);
    return { ...shape, ...fromJson(text), solution: run("solve", text).match(/\d{81}/)[0] };
  }
  const [givens, solution] = run(...order, "--size", size, "--with-solution").split(" ");
  const regions = range(size * size).map((cell) => boxOf(cell, size));
  return { ...shape, givens, solution, regions, cages: [] };
}

export function shareHouse({ size, regions }, one, other) {
  const sameRow = Math.floor(one / size) === Math.floor(other / size);
  return sameRow || one % size === other % size || regions[one] === regions[other];
}

/** Some players note nothing, some a few digits, and some let the app fill in every candidate. */
function pencilMarks(puzzle, digits, random) {
  const [cellShare, digitShare] = random.pick([
    [0, 0],
    [0.35, 0.6],
    [0.7, 0.7],
    [1, 1],
  ]);
  return digits.map((digit, cell) => {
    if (digit !== "." || !random.chance(cellShare)) return [];
    const seen = digits.filter((_, other) => shareHouse(puzzle, cell, other));
    const candidates = [...SYMBOLS.slice(0, puzzle.size)].filter((one) => !seen.includes(one));
    return candidates.filter(() => random.chance(digitShare));
  });
}

/** Adds the player's digits, perhaps one of them `wrong`, the marks and the selected cell. */
export function halfSolved(puzzle, random) {
  const { givens, solution, size } = puzzle;
  const progress = random.between(0.1, 0.75);
  const digits = [...givens].map((given, cell) =>
    random.chance(progress) ? solution[cell] : given,
  );
  const cells = range(size * size);
  const blanks = cells.filter((cell) => givens[cell] === ".");
  const wrong = random.chance(0.3) ? random.pick(blanks) : undefined;
  if (wrong !== undefined) {
    digits[wrong] = random.pick([...SYMBOLS.slice(0, size).replace(solution[wrong], "")]);
  }
  const selected = random.chance(0.85) ? random.pick(cells) : undefined;
  return { ...puzzle, digits, wrong, selected, marks: pencilMarks(puzzle, digits, random) };
}
