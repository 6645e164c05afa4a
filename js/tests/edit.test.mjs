// Drafts. Each is compared with the same puzzle in another notation, which no edit has touched.

import assert from "node:assert/strict";
import { test } from "node:test";
import { nonet, PUZZLE } from "./support.mjs";

const { convert, draft, edit } = nonet;
const BLANK = draft(".Shape~4x4").saved;
const add = (name, cells, value) => ({ kind: "add", name, cells, value });
const written = (puzzle) => convert(puzzle, { format: "fpuzzles" });

test("each edit gives the puzzle that a notation does", () => {
  for (const [notation, ...edits] of [
    [".~R2C3_4", { kind: "given", cell: 6, digit: 4 }],
    [".AntiKnight", { kind: "switch", name: "anti-knight", on: true }],
    [".Cage~4~R1C1~R1C2", add("cage", [1, 0], 3), add("cage", [0, 1], 4)],
    [".Thermo~R1C1~R2C2~R2C3", add("thermometer", [0, 5, 6])],
    [".Arrow~R1C1~R1C2~R1C3", add("arrow", [0, 1, 2])],
    [".Renban~R1C1~R2C1", add("renban", [0, 4])],
    [".WhiteDot~R1C1~R1C2", add("black-dot", [0, 1]), add("white-dot", [0, 1])],
    [".V~R1C1~R2C1", add("v", [0, 4])],
    [".Sandwich~5~C2", add("column-sandwich", [5], 5)],
    ["", add("odd", [3]), { kind: "remove", clues: [0] }],
    [
      ".NoBoxes.Jigsaw~0001011122332233",
      { kind: "region", cells: [2], region: 0 },
      { kind: "region", cells: [5], region: 1 },
    ],
  ]) {
    const { variant } = edit(edit(BLANK, edits).saved);
    assert.equal(written(variant), written(`.Shape~4x4${notation}`), notation);
  }
});

test("a draft is classic, a variant or unfinished, and another size keeps what fits", () => {
  const classic = draft(PUZZLE);
  assert.deepEqual(classic.position, { puzzle: PUZZLE });
  const unfinished = edit(classic.saved, [{ kind: "region", cells: [3], region: 0 }]);
  assert.deepEqual([unfinished.position, unfinished.variant], [undefined, undefined]);
  assert.match(unfinished.unfinished, /region 1 has 10 and region 2 has 8/);

  const { title, switches, cells } = edit(classic.saved, [
    ...["x", "windoku"].map((name) => ({ kind: "switch", name, on: true })),
    { kind: "title", title: "Half \ud83d", author: "" },
    { kind: "size", size: 6 },
  ]);
  const on = switches.flatMap((it) => (it.on ? [it.name] : []));
  assert.deepEqual([title, on, cells.length], ["Half \ufffd", ["x"], 36]);
});

test("a misshapen edit or a damaged draft throws", () => {
  for (const [message, change] of [
    [/off the grid/, { kind: "given", cell: 16, digit: 1 }],
    [/5/, { kind: "given", cell: 0, digit: 5 }],
    [/1000000/, { kind: "size", size: 1e6 }],
    [/regions run from 0 to 3/, { kind: "region", cells: [0], region: 4 }],
    [/no clue 0/, { kind: "remove", clues: [0] }],
    [/share a side/, add("x", [3, 4])],
    [/touch the next/, add("thermometer", [0, 2])],
    [/cage/, add("cage", [])],
    [/needs a sum/, add("row-sandwich", [0])],
    [/unknown clue/, add("lunchbox", [0, 1])],
  ]) {
    assert.throws(() => edit(BLANK, [change]), { name: "Error", message }, String(message));
  }
  assert.throws(() => edit(BLANK.slice(1)), /damaged/);
  assert.throws(() => edit(BLANK.replace('"version":1', '"version":2')), /later release/);
});
