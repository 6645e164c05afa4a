// usage: node bench/javascript.mjs PUZZLES NONET [PEER]
//
// Times the built package in CPU time, taking turns with what it is compared with. PUZZLES has a
// proper puzzle on each line, NONET is a release build of the command, and PEER is the folder of
// an installed @algorithm.ts/sudoku.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { explain, generate, grades, hint, solve, solveMany } from "nonet";

const ROUNDS = 5;
/** Enough for the command's start not to count. */
const BATCH = 100_000;
const SEEDS = 40;

const [path, command, peerPath] = process.argv.slice(2);
if (!command) throw new Error("usage: node bench/javascript.mjs PUZZLES NONET [PEER]");
const puzzles = readFileSync(path, "utf8").match(/^[\d.]{81}/gm);
const valuesOf = (text) => Array.from(text, (cell) => Number(cell) || 0);

function seconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Each contender gives its seconds for `count` puzzles. The last is the base of the ratios. */
function race(count, contenders) {
  const runs = Object.values(contenders);
  const rounds = Array.from({ length: ROUNDS }, () => runs.map((run) => run()));
  const best = runs.map((_, index) => Math.min(...rounds.map((round) => round[index])));
  Object.keys(contenders).forEach((name, index) => {
    const [rate, ratio] = [Math.round(count / best[index]), best.at(-1) / best[index]];
    console.log(`${name}: ${rate} a second, ${ratio.toFixed(2)}×`);
  });
}

function oneAtATime() {
  const contenders = { solve: () => seconds(() => puzzles.map((puzzle) => solve(puzzle))) };
  if (peerPath) {
    const { SudokuSolver } = createRequire(import.meta.url)(resolve(peerPath));
    const solver = new SudokuSolver({ childMatrixWidth: 3 });
    const boards = puzzles.map((puzzle) => valuesOf(puzzle).map((value) => value - 1));
    const answers = boards.map(() => new Array(81).fill(-1));
    const run = () => boards.map((board, index) => solver.solve(board, answers[index]));
    run();
    const texts = answers.map((answer) => answer.map((value) => value + 1).join(""));
    assert.deepEqual(
      puzzles.map((puzzle) => solve(puzzle)),
      texts,
    );
    contenders["@algorithm.ts/sudoku"] = () => seconds(run);
  }
  race(puzzles.length, contenders);
}

function together() {
  const batch = Array.from({ length: BATCH }, (_, index) => puzzles[index % puzzles.length]);
  const cells = Uint8Array.from(valuesOf(batch.join("")));
  const folder = mkdtempSync(join(tmpdir(), "nonet-"));
  const [input, output] = ["in.txt", "out.txt"].map((name) => join(folder, name));
  writeFileSync(input, batch.join("\n"));
  // Node cannot tell a child's CPU time, and the shell can.
  const script =
    'TIMEFORMAT="%U %S"; time NONET_BACKEND=portable "$0" solve --threads 1 "$1" >"$2"';
  const native = () => {
    const { stderr } = spawnSync("bash", ["-c", script, command, input, output]);
    const [user, system] = String(stderr).trim().split("\n").at(-1).split(" ").map(Number);
    return user + system;
  };
  race(BATCH, {
    "solveMany of bytes": () => seconds(() => solveMany(cells)),
    "solveMany of strings": () => seconds(() => solveMany(batch)),
    "the command, portable": native,
  });
  assert.deepEqual(solveMany(batch).solutions, readFileSync(output, "utf8").trimEnd().split("\n"));
  rmSync(folder, { recursive: true });
}

function waits() {
  const summary = (times) => {
    const [median, worst] = [times.length >> 1, -1].map((at) => times.sort((a, b) => a - b).at(at));
    return `median ${(median * 1000).toFixed(1)} ms, worst ${(worst * 1000).toFixed(1)} ms`;
  };
  for (const grade of grades.slice(0, -1)) {
    const made = [];
    const making = Array.from({ length: SEEDS }, (_, seed) =>
      seconds(() => made.push(...generate(1, { grade, seed }))),
    );
    const positions = made.flatMap((puzzle) => explain(puzzle).positions);
    const hinting = positions.map((position) => seconds(() => hint(position)));
    console.log(`${grade}: a puzzle ${summary(making)}; a hint ${summary(hinting)}`);
  }
}

oneAtATime();
together();
waits();
