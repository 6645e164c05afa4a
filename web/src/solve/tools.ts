/** What each tool makes of a gesture. The library says whether the result is a rule. */

import type { Clue, Draft, Edit } from "nonet";

/** The cells are in the order in which they were chosen. */
export interface Gesture {
  draft: Draft;
  /** The one of the tool's kinds that is chosen. */
  kind: string;
  cells: readonly number[];
}

export interface Tool {
  label: string;
  help: string;
  /** The names of the clues that it adds and erases. */
  kinds: (draft: Draft) => readonly string[];
  /** Cells were dragged over, tapped or given Enter. */
  press?: (gesture: Gesture) => Edit[];
  /** A digit's key. A tool with neither this nor any kinds writes givens. */
  digit?: (gesture: Gesture, digit: number) => Edit[];
  /** A number was typed, or taken away. */
  number?: (gesture: Gesture, value: number | undefined) => Edit[];
  /** In place of taking away the clues at the cells. */
  erase?: (gesture: Gesture) => Edit[];
}

/** The newest clue of the kind that has all the cells. */
export function clueAt({ draft, kind, cells }: Gesture): Clue | undefined {
  return draft.clues.findLast((clue) => clue.name === kind && holds(clue, cells));
}

function holds(clue: Clue, cells: readonly number[]): boolean {
  return cells.every((cell) => clue.cells.includes(cell));
}

export function removing(clues: readonly Clue[]): Edit[] {
  return clues.length > 0 ? [{ kind: "remove", clues: clues.map(({ id }) => id) }] : [];
}

/** Takes away the clue that the cells point to, or else all the tool's that they touch. */
export function erasing(tool: Tool, gesture: Gesture): Edit[] {
  if (tool.erase) return tool.erase(gesture);
  const { draft, cells } = gesture;
  const touches = (clue: Clue): boolean => cells.some((cell) => clue.cells.includes(cell));
  const near = draft.clues.filter((it) => tool.kinds(draft).includes(it.name) && touches(it));
  const meant = clueAt(gesture) ?? near.findLast((clue) => holds(clue, cells));
  return removing(meant ? [meant] : near);
}

/** Puts a clue in each place, unless all have one: then it takes them away. */
function toggling(gesture: Gesture, places: readonly (readonly number[])[]): Edit[] {
  const there = places.flatMap((cells) => clueAt({ ...gesture, cells }) ?? []);
  if (there.length === places.length) return removing(there);
  return places.map((cells) => ({ kind: "add", name: gesture.kind, cells }));
}

const digits: Tool = { label: "Digits", help: "Type the givens. A blank is 0.", kinds: () => [] };

const grid: Tool = {
  label: "Grid",
  help: "Another size starts an empty grid. Undo brings this one back.",
  kinds: () => [],
};

const regions: Tool = {
  label: "Regions",
  help: "Drag a region over other cells, or give cells a region's number.",
  kinds: () => [],
  press: ({ draft, cells }) => [
    { kind: "region", cells, region: draft.regions[cells[0] ?? 0] ?? null },
  ],
  digit: ({ cells }, digit) => [{ kind: "region", cells, region: digit - 1 }],
  erase: ({ cells }) => [{ kind: "region", cells, region: null }],
};

const cages: Tool = {
  label: "Cages",
  help: "Drag over the cells, then type any sum. Drag out of a cage to widen it.",
  kinds: () => ["cage"],
  press(gesture) {
    const { kind: name, cells } = gesture;
    if (cells.length < 2 || clueAt(gesture)) return [];
    const begun = clueAt({ ...gesture, cells: cells.slice(0, 1) });
    if (!begun) return [{ kind: "add", name, cells }];
    const widened = [...new Set([...begun.cells, ...cells])];
    return [...removing([begun]), { kind: "add", name, cells: widened, value: begun.value }];
  },
  number(gesture, sum) {
    const cells = (clueAt(gesture) ?? gesture).cells;
    if (!sum && cells.length < 2) return erasing(cages, gesture);
    return [{ kind: "add", name: gesture.kind, cells, value: sum || undefined }];
  },
};

const lines: Tool = {
  label: "Lines",
  help: "Drag along the line, starting at any bulb.",
  kinds: (draft) => draft.lines,
  press: ({ kind: name, cells }) => (cells.length > 1 ? [{ kind: "add", name, cells }] : []),
};

const dots: Tool = {
  label: "Dots",
  help: "Tap an edge, or drag across it. Again takes the dot away.",
  kinds: () => ["white-dot", "black-dot", "x", "v"],
  press(gesture) {
    const pairs = gesture.cells.slice(1).map((_, nth) => gesture.cells.slice(nth, nth + 2));
    return toggling(gesture, pairs);
  },
};

const parity: Tool = {
  label: "Odd, even",
  help: "Tap the cells. Again takes the mark away.",
  kinds: () => ["odd", "even"],
  press(gesture) {
    const each = gesture.cells.map((cell) => [cell]);
    return toggling(gesture, each);
  },
};

const sandwiches: Tool = {
  label: "Sandwich",
  help: "Choose a cell of the row or column, then type the sum.",
  kinds: () => ["row-sandwich", "column-sandwich"],
  number(gesture, value) {
    if (value === undefined) return erasing(sandwiches, gesture);
    return [{ kind: "add", name: gesture.kind, cells: gesture.cells.slice(-1), value }];
  },
};

export const TOOLS = { digits, grid, regions, cages, lines, dots, parity, sandwiches };
