// The game and practice. Their rules are tested in crates/nonet-game; these check the way there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { EMPTY, lines, nonet, PUZZLE, records, root, SOLUTION } from "./support.mjs";

const { Game, SaveError, cells, classicHint, gameHint, judge, practice, read, toText } = nonet;

const fixture = (name) =>
  readFileSync(join(root, "crates/nonet-game/tests/fixtures", name), "utf8");

function after(...moves) {
  const game = Game.adopt({ puzzle: PUZZLE });
  for (const move of moves) assert.ok(game.play(move), move.kind);
  return game;
}

test("a game has the command's puzzle for a seed or a day", () => {
  const made = (grade, seed) => lines(["generate", "--grade", grade, "--seed", seed])[0];
  assert.equal(Game.generate({ grade: "hard", seed: 7 }).state().puzzle, made("hard", "7"));
  const { puzzle, grade, daily, title } = Game.daily("2027-01-04").state();
  assert.equal(puzzle, made("medium", "202701042"));
  assert.deepEqual([grade, daily, title], ["medium", "2027-01-04", "daily 2027-01-04"]);
});

test("every kind of move shows in the state, and survives a save", () => {
  const game = after(
    { kind: "centre", cells: [1, 2], value: 7 },
    { kind: "corner", cells: [1, 2], value: 6 },
    { kind: "colour", cells: [0, 2], value: 3 },
    { kind: "digit", cells: [1], value: 4 },
  );
  const plain = { digit: 0, given: false, centre: [], corner: [], colours: [], wrong: false };
  assert.deepEqual(game.state().cells.slice(0, 3), [
    { ...plain, digit: 4, given: true, colours: [3], clash: true },
    { ...plain, digit: 4, clash: true, wrong: true },
    { ...plain, centre: [7], corner: [6], colours: [3], clash: false },
  ]);
  Object.assign(game, { elapsed: 1500.2, hints: 2, cursor: 80 });
  const opened = Game.open(game.save());
  assert.deepEqual([opened.elapsed, opened.hints, opened.cursor], [1500, 2, 80]);
  assert.deepEqual(opened.state(), game.state());

  for (const [kind, holds] of [
    ["erase", (state) => state.cells[1].digit === 0 && state.cells[1].corner[0] === 6],
    ["fill-marks", (state) => state.cells[1].centre.join("") === "1679"],
    ["automatic", (state) => state.automatic],
    ["clear-marks", (state) => !state.automatic && state.cells[1].corner.length === 0],
    ["restart", (state) => state.cells[0].colours.length === 0 && state.canUndo],
    ["undo", (state) => state.cells[0].colours[0] === 3 && state.canRedo],
    ["redo", (state) => !state.canRedo],
  ]) {
    assert.ok(opened.play({ kind, cells: [1] }) && holds(opened.state()), kind);
  }
});

test("saves of every version open whole, and others are refused with the reason", () => {
  for (const text of [1, 2, 3].map((version) => fixture(`save-v${version}.json`))) {
    const stored = JSON.parse(text);
    const again = JSON.parse(Game.open(text).save(new Date(stored.saved)));
    assert.deepEqual(again, { ...stored, version: Math.max(2, stored.version) });
  }
  for (const [text, reason, message] of [
    ["{", "damaged", /EOF/],
    ['{ "version": 4 }', "newer", /version 4/],
    [fixture("save-v2.json").padEnd(1e7), "damaged", /at most 8 MiB/],
  ]) {
    assert.throws(() => Game.open(text), SaveError);
    assert.throws(() => Game.open(text), { reason, message });
  }
});

test("hints from a copy finish a game, and apply only to their own position", () => {
  const game = after({ kind: "digit", cells: [1], value: 9 });
  const found = () => structuredClone(classicHint(game.save()));
  assert.deepEqual(found(), { kind: "mistakes", wrong: [1], mismarked: [], movesBack: 1 });
  while (!game.state().finished) {
    const hint = found();
    assert.ok(game.apply(hint) && !game.apply(hint));
  }
  assert.equal(JSON.parse(game.save()).digits, SOLUTION);
  assert.deepEqual(game.state().left, Array(9).fill(0));
  assert.ok(!game.state().canUndo && !game.play({ kind: "undo" }));
});

test("both kinds of hint leave techniques out, and lead to a cell", () => {
  const without = nonet.techniques.slice(3).map(({ name }) => name);
  for (const find of [classicHint, gameHint]) {
    const game = after();
    const follow = (options) => {
      while (game.apply(find(game.save(), options)));
    };
    assert.throws(() => follow({ without }), /that you have left out, such as [A-Z]/);
    const first = find(game.save(), { cell: 80 });
    for (const hint of [first, ...first.later]) assert.ok(game.apply(hint));
    assert.throws(() => follow({ cell: 80 }), /only an empty cell/);
    assert.deepEqual([game.state().cells[80].digit, game.state().finished], [3, false]);
    assert.throws(() => find(game.save(), { without: "y-fish" }), /without: .*y-fish/);
    assert.throws(() => find(game.save(), { cell: "r1c2" }), /cell must be an integer/);
    assert.throws(() => find("{"), /does not open/);
  }
});

test("a technique has its proper name, and says whether it needs uniqueness", () => {
  const named = (name) => nonet.techniques.find((it) => it.name === name);
  assert.deepEqual([named("x-wing").title, named("x-wing").needsUniqueness], ["X-Wing", false]);
  assert.ok(named("unique-rectangle").needsUniqueness);
});

test("a variant is made, drawn, hinted from its save and finished", () => {
  const game = Game.open(nonet.newGame({ size: 6, rules: ["killer"], seed: 7 }));
  const args = ["--size", "6", "--rules", "killer", "--grade", "medium", "--seed", "7"];
  assert.equal(nonet.convert(game.puzzle()), lines(["generate", ...args])[0]);
  const { size, symbols, boxes, peers, cages, about, statements, drawing } = game.rules();
  assert.deepEqual([size, symbols, boxes[35], statements.length], [6, "123456", 5, 2]);
  assert.ok(cages[0].cells.slice(1).every((cell) => peers[cages[0].cells[0]].includes(cell)));
  assert.match(about[cages[0].cells[0]], new RegExp(`^cage of ${cages[0].sum} `));
  assert.ok(drawing.shapes.some(([role]) => role.rule === "cage"));
  assert.throws(() => game.play({ kind: "digit", cells: [0], value: 7 }), /from 1 to 6/);
  assert.throws(() => classicHint(game.save()), /gameHint/);
  assert.throws(() => nonet.newGame({ size: 6, rules: "windoku" }), /windoku/);

  game.play({ kind: "digit", cells: [0], value: Number(nonet.solve(game.puzzle())[0]) });
  assert.deepEqual(Game.open(nonet.adoptGame(game.position())).state().cells, game.state().cells);
  while (!game.state().finished) {
    const hint = structuredClone(gameHint(game.save()));
    assert.equal(nonet.draw(hint.position, hint.step).size, 6);
    assert.ok(game.apply(hint) && !game.apply(hint));
  }
  const [{ cells: caged, sets }] = game.combinations(0);
  assert.deepEqual(sets, [caged.map((cell) => cells(game.position())[cell].digit).sort()]);
  assert.deepEqual([game.state().kind, nonet.cellName(35, 6)], ["6×6 killer", "r6c6"]);
});

test("a position goes through a link and onto a board", () => {
  const game = after({ kind: "fill-marks" });
  assert.deepEqual(game.position(), { puzzle: PUZZLE });
  assert.deepEqual(cells(game.position())[1].centre, []);
  game.play({ kind: "digit", cells: [2], value: 7 });
  game.play({ kind: "centre", cells: [1], value: 9 });
  const position = game.position();
  assert.deepEqual(read(toText(position))[0].position, position);
  assert.deepEqual(cells(position)[1].centre, [1, 6]);
  assert.deepEqual(Game.adopt(position).position(), position);
});

test("a check tells whether a position can be adopted", () => {
  const statuses = [
    { puzzle: PUZZLE, entries: ".4".padEnd(81, ".") },
    { puzzle: EMPTY, entries: SOLUTION },
    { puzzle: "44".padEnd(81, ".") },
    { puzzle: `49${PUZZLE.slice(2)}` },
    { puzzle: PUZZLE, entries: SOLUTION },
  ].map(Game.check);
  assert.deepEqual(statuses, ["unique", "multiple", "none", "none", "solved"]);
});

test("every technique has an exercise, which the command's hint agrees with", () => {
  const exercises = nonet.techniques.map(({ name }) => ({ name, ...practice(name, { seed: 5 }) }));
  for (const { name, position, step } of exercises) {
    const [hint] = records(["hint", "--technique", name], [JSON.stringify(position)]);
    assert.deepEqual([step.technique, step.text], [name, hint.steps[0].text]);
    assert.equal(judge(position, name, step).verdict, "right");
    const reversed = { placements: step.eliminations, eliminations: step.placements };
    assert.deepEqual(judge(position, name, reversed), { verdict: "wrong" });
  }
});

test("an exercise's puzzle is the command's for that seed", () => {
  for (const name of ["pointing", "xy-wing"]) {
    const [made] = lines(["generate", "--needs", name, "--seed", "9"]);
    assert.equal(practice(name, { seed: 9 }).position.puzzle, made);
    assert.equal(Game.open(nonet.newGame({ needs: name, seed: 9 })).state().puzzle, made);
  }
  const stock = readFileSync(join(root, "crates/nonet-game/src/stock.txt"), "utf8");
  const stored = stock.match(/(?<=^swordfish ).*/gm).map((text) => read(text)[0].position.puzzle);
  const [moved] = lines(["shuffle", "--seed", "9"], [stored[9 % stored.length]]);
  assert.equal(practice("swordfish", { seed: 9 }).position.puzzle, moved);
});

test("bad arguments throw, and leave the game as it was", () => {
  const game = after();
  const { position } = practice("x-wing");
  const removing = (...eliminations) => ({ placements: [], eliminations });
  for (const [call, cause] of [
    [() => new Game(), /Game.open/],
    [() => Game.daily("2027-02-30"), /date/],
    [() => Game.generate({ grade: "soft" }), /grade/],
    [() => nonet.newGame({ size: 6, needs: "x-wing" }), /only for classic/],
    [() => Game.adopt({ puzzle: EMPTY }), /cannot be played/],
    [() => Game.adopt({ puzzle: SOLUTION }), /solved already/],
    [() => Game.open(null), /save must be a string/],
    [() => game.save(new Date(Number.NaN)), /valid Date/],
    [() => game.play({ kind: "jump" }), /unknown kind/],
    [() => game.play({ kind: "digit", cells: [1, 81], value: 1 }), /no cell 81/],
    [() => game.play({ kind: "colour", cells: [1], value: 0 }), /from 1 to 9/],
    [() => game.apply({ kind: "step" }), /hint/],
    [() => Object.assign(game, { cursor: 81 }), /no cell 81/],
    [() => Object.assign(game, { elapsed: -1 }), /elapsed/],
    [() => practice("guess"), /unknown technique/],
    [() => judge(position, "x-wing", removing()), /nothing/],
    [() => judge(position, "x-wing", removing({ cell: "r1c1", digit: 0 })), /no 0 in r1c1/],
    [() => judge({ puzzle: EMPTY }, "x-wing", removing({ cell: "r1c1", digit: 1 })), /solution/],
  ]) {
    assert.throws(call, cause);
  }
  assert.deepEqual(game.state(), after().state());
});
