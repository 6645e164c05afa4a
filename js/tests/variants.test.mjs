// Other sizes and rules: known answers, the command's, and what is particular to JavaScript.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLASHING, EMPTY, lines, nonet, PUZZLE, records, root, SOLUTION } from "./support.mjs";

const example = (name) => readFileSync(join(root, "examples", name), "utf8");
const FILE = example("variants.csv");
const ROWS = FILE.trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split(","));
const KNOWN = Object.fromEntries(ROWS.map(([name, ...pair]) => [name, pair]));
const [[SIX], [KILLER]] = [KNOWN.six, KNOWN.killer];
const BEYOND_REACH = example("beyond-reach.txt");
const FOUR = "1..4............";
const BROKEN_CAGE = ".Shape~4x4.Cage~3~R1C1~R1C2.~R1C1_1~R1C2_4";

const numbers = (cells) => Array.from(cells, (cell) => +cell || 0);
const withKeys = (puzzle, keys) =>
  JSON.stringify({ ...JSON.parse(nonet.convert(puzzle, { format: "fpuzzles" })), ...keys });

test("known answers, from text and from a file's records", () => {
  const read = structuredClone(nonet.read(FILE));
  assert.equal(read.length, ROWS.length);
  ROWS.forEach(([name, puzzle, solution], index) => {
    const { variant, ...record } = read[index];
    assert.deepEqual([record.name, variant.size ** 2], [name, solution.length]);
    assert.match(record.error, /only (classic|9x9)/);
    for (const form of [puzzle, variant]) {
      assert.deepEqual([nonet.solve(form), nonet.count(form)], [solution, 1]);
      assert.deepEqual(nonet.check(form), { clashes: [], status: "unique", solution });
      for (const format of ["line", "link"]) {
        const expected = lines(["convert", "--format", format, puzzle]);
        assert.deepEqual([nonet.convert(form, { format })], expected);
      }
    }
  });
});

test("statuses and solutions are the command's", () => {
  for (const puzzle of [KILLER, FOUR, BROKEN_CAGE, "12.........3.3..", CLASHING]) {
    const [[expected], found] = [records(["solve", puzzle]), nonet.check(puzzle)];
    assert.deepEqual(
      [found.status, found.solution],
      [expected.status, expected.solution ?? undefined],
    );
  }
  const { clashes, breach } = nonet.check(BROKEN_CAGE);
  assert.deepEqual(clashes, [0, 1]);
  assert.match(breach, /cage/);
  assert.throws(() => nonet.solve(BROKEN_CAGE), { message: breach });
});

test("rules and boxes reach every form of a puzzle", () => {
  const blank = Array(16).fill(0);
  const rows = Array(4).fill([0, 0, 0, 0]);
  for (const form of [
    ".".repeat(16),
    blank,
    rows,
    nonet.read(".".repeat(16), { size: 4 })[0].variant,
  ]) {
    // The published numbers of 4×4 grids, of Latin squares, and of those with diagonals.
    const setups = [{}, { boxes: [1, 4] }, { rules: ["x"], boxes: "1x4", size: 4 }];
    assert.deepEqual(
      setups.map((setup) => nonet.count(form, setup)),
      [288, 576, 48],
    );
  }
  const options = { rules: "x,anti-king" };
  const [{ solution }] = records(["solve", "--rules", options.rules, EMPTY]);
  for (const form of [EMPTY, numbers(EMPTY), { puzzle: EMPTY }]) {
    assert.equal(nonet.solve(form, options), solution);
  }
  assert.deepEqual(nonet.solveMany(Uint8Array.from(numbers(EMPTY + SOLUTION)), options), {
    solutions: Uint8Array.from(numbers(solution + EMPTY)),
    counts: Int8Array.of(2, -1),
  });
});

test("bad input throws an Error with the cause", () => {
  const { canon, convert, describe, explain, hint, rate, shuffle, solve } = nonet;
  const { variant } = nonet.read(KILLER)[0];
  const calls = [
    [/rules: .*anti-queen/, solve, FOUR, { rules: "anti-queen" }],
    [/rules must be/, solve, FOUR, { rules: [1] }],
    [/size: .*26x26/, solve, FOUR, { size: 26 }],
    [/boxes: .*do not fit/, solve, FOUR, { size: 4, boxes: [2, 3] }],
    [/boxes must be/, solve, FOUR, { boxes: 4 }],
    [/onWarning must be/, solve, FOUR, { onWarning: true }],
    [/windoku needs/, solve, SIX, { rules: "windoku" }],
    [/\[0\] must be an integer from 0 to 4/, solve, [5, ...Array(15).fill(0)]],
    [/Lunchbox/, solve, ".Lunchbox~5~R1C1~R1C2~R1C3"],
    [/damaged/, solve, { size: 9, packed: variant.packed.slice(1) }],
    [/format: /, convert, FOUR, { format: "doc" }],
    [/cannot express/, convert, ".Shape~4x4.Sum~2~R1C1~R2C3", { format: "link" }],
    [/solution must/, describe, SIX, { solution: SOLUTION }],
    [/classic puzzles only/, explain, SIX, { scale: "se" }],
    [/entries are a 9x9 grid/, hint, SIX, { entries: PUZZLE }],
    ...[rate, hint, explain].map((call) => [/several solutions/, call, FOUR]),
    ...[canon, shuffle].flatMap((call) => [
      [/only 9x9/, call, SIX],
      [/only classic/, call, KILLER],
      [/only classic/, call, variant],
    ]),
  ];
  for (const [message, call, ...values] of calls) {
    assert.throws(() => call(...values), { name: "Error", message }, `${call.name}: ${message}`);
  }
});

test("warnings go to the listener, or else to the console", (t) => {
  const logged = t.mock.method(console, "warn", () => {});
  for (const [puzzle, solution] of [KNOWN.six, [PUZZLE, SOLUTION]]) {
    const prose = withKeys(puzzle, { ruleset: "Kings may not touch." });
    const stated = withKeys(puzzle, { solution: numbers(solution).reverse() });
    assert.match(nonet.read(prose)[0].warning, /may have more rules/);
    assert.equal(nonet.describe(prose, { onWarning() {} }).prose, "Kings may not touch.");
    for (const [text, warning] of [
      [prose, /may have more rules/],
      [stated, /states a solution/],
    ]) {
      const heard = [];
      // The listener calls the module too.
      const onWarning = (message, index) =>
        heard.push([warning.test(message), index, nonet.solve(PUZZLE)]);
      for (const call of [nonet.solve, nonet.count, nonet.check]) call(text, { onWarning });
      nonet.solveMany([puzzle, text], { onWarning });
      assert.deepEqual(
        heard,
        [undefined, undefined, undefined, 1].map((at) => [true, at, SOLUTION]),
      );
      assert.throws(
        () => nonet.solve(text, { onWarning: (message) => assert.fail(message) }),
        warning,
      );
      assert.equal(logged.mock.callCount(), 0);
      assert.equal(nonet.solve(text), solution);
      assert.match(logged.mock.calls[0].arguments[0], warning);
      logged.mock.resetCalls();
    }
  }
});

test("timeouts", () => {
  const options = { timeout: 0.01 };
  for (const call of [nonet.solve, nonet.count, nonet.hint, nonet.explain, nonet.rate]) {
    assert.throws(() => call(BEYOND_REACH, options), { name: "TimeoutError" });
  }
  assert.throws(() => nonet.count(EMPTY, { limit: 0, ...options }), { name: "TimeoutError" });
  assert.equal(nonet.check(BEYOND_REACH, options).status, "timeout");
  assert.deepEqual(nonet.solveMany([BEYOND_REACH, PUZZLE], options), {
    solutions: [null, SOLUTION],
    counts: Int8Array.of(-2, 1),
  });
});

test("a batch mixes sizes and rules, but a short line after a classic one is damaged", () => {
  const { solutions } = nonet.solveMany([...ROWS.map((row) => row[1]), PUZZLE, BROKEN_CAGE]);
  assert.deepEqual(solutions, [...ROWS.map((row) => row[2]), SOLUTION, null]);
  assert.deepEqual([...nonet.solveMany([PUZZLE, SIX, KILLER]).counts], [1, -1, 1]);
  assert.deepEqual([...nonet.solveMany([PUZZLE, SIX], { size: 6 }).counts], [1, 1]);
});

test("solve and check can still be mapped over an array", () => {
  assert.deepEqual([PUZZLE, PUZZLE].map(nonet.solve), [SOLUTION, SOLUTION]);
  assert.equal([PUZZLE, EMPTY].map(nonet.check)[1].status, "multiple");
});

test("a variant is described and drawn", () => {
  const [puzzle, solution] = KNOWN.killer;
  const { statements, drawing } = nonet.describe(puzzle, { solution });
  assert.match(statements.join(" "), /^Each row, column and box .* dashed cage/);
  const digits = drawing.shapes.filter(([role]) => role === "given" || role === "entry");
  assert.equal(digits.map(([, shape]) => shape.text).join(""), solution);
  const cages = drawing.shapes.filter(([role]) => role.rule === "cage").length;
  assert.equal(cages, puzzle.match(/Cage/g).length);
  assert.equal(nonet.svg(puzzle).match(/class="cage"/g).length, cages);
});

test("steps and grades are the command's, and each position is a puzzle", () => {
  for (const [puzzle, solution] of [KNOWN.six, KNOWN.killer]) {
    const { steps, positions, text, stuck } = structuredClone(nonet.explain(puzzle));
    assert.deepEqual([text.split("\n"), stuck], [lines(["explain"], [puzzle]), false]);
    assert.equal(positions.length, steps.length + 1);
    assert.deepEqual(nonet.hint(puzzle).text.split("\n"), lines(["hint"], [puzzle]));
    const { technique } = steps[3];
    const choices = nonet.hint(positions[3], { technique, all: true }).steps;
    assert.ok(choices.some((choice) => choice.text === steps[3].text));
    assert.equal(nonet.solve(positions[3]), solution);

    const { drawing } = nonet.describe(positions[3], { step: steps[3] });
    const shown = (wanted) => drawing.shapes.filter(([role]) => role === wanted).length;
    const filled = shown("given") + shown("entry");
    assert.equal(shown("candidate") + filled, positions[3].candidates.replaceAll(".", "").length);
    assert.equal(shown("removed"), steps[3].eliminations.length);
    assert.equal(shown("placed"), steps[3].placements.length);
    assert.ok(drawing.legend.length > 0);
    assert.match(nonet.svg(positions[3], { step: steps[3] }), /class="(ring|strike)"/);

    const [{ er, ep, ed, grade, hardest, techniques }] = records(["rate"], [puzzle]);
    assert.deepEqual(nonet.rate(puzzle), { er, ep, ed, grade, hardest, techniques });
    assert.equal(nonet.variantTechniques.find(({ name }) => name === hardest).grade, grade);
  }
  assert.equal(nonet.hint(SIX, { entries: `2${SIX.slice(1)}` }).mistakes[0].cell, "r1c1");
  assert.ok(nonet.hint(example("diagonal.txt"), { rules: "x" }).steps.length > 0);
});

test("generates what the command does", () => {
  const made = nonet.generate(3, { size: 6, rules: ["killer", "x"], grade: "medium", seed: 5 });
  const options = "-n 3 --size 6 --rules x,killer --grade medium --seed 5".split(" ");
  assert.deepEqual(made, lines(["generate", ...options]));
  assert.throws(() => nonet.generate(1, { size: 4, rules: "anti-king" }), /no 4x4 grid/);
});
