/** Sorts the shapes of a puzzle's rules for a board, which has its own lines and digits. */

import type { Drawing, Point, RulePart } from "nonet";
import { cellAt } from "./places";

export type Part = Drawing["shapes"][number];

/** The room that clues need on each side of the grid, in cells. */
export interface Margins {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface RuleLayers {
  /** Lines, cages and shading, which lie under the digits. */
  under: Part[];
  /** Dots and text, which neither a wall nor a cell's colour may hide. */
  over: Part[];
  margins: Margins;
  /** The cells that have a sum in their top left corner. */
  summed: Set<number>;
  hasCages: boolean;
}

/** From the centre of a clue to the edge of its room, in cells. */
const CLUE_REACH = 0.36;

export function rulePartOf([role]: Part): RulePart | undefined {
  return typeof role !== "string" && "rule" in role ? role.rule : undefined;
}

function isOver(part: Part): boolean {
  const [name, [, shape]] = [rulePartOf(part), part];
  const isOnEdge = name === "backing" && shape.shape === "circle";
  return shape.shape === "text" || isOnEdge || name === "white-dot" || name === "black-dot";
}

/** Below the grid, a drawing names the rules that have no mark. A screen states them instead. */
function isCaption(part: Part, size: number): boolean {
  const [, shape] = part;
  return rulePartOf(part) === "note" && shape.shape === "text" && shape.centre[1] > size;
}

function marginsFor(centres: readonly Point[], size: number): Margins {
  const before = (axis: 0 | 1): number =>
    Math.max(0, ...centres.map((at) => (at[axis] < 0 ? CLUE_REACH - at[axis] : 0)));
  const after = (axis: 0 | 1): number =>
    Math.max(0, ...centres.map((at) => (at[axis] > size ? at[axis] - size + CLUE_REACH : 0)));
  return { left: before(0), top: before(1), right: after(0), bottom: after(1) };
}

export function ruleLayers(drawing: Drawing | undefined, size: number): RuleLayers {
  const parts = (drawing?.shapes ?? []).filter((it) => rulePartOf(it) && !isCaption(it, size));
  const centres = parts.flatMap(([, shape]) => (shape.shape === "text" ? [shape.centre] : []));
  const corners = parts.flatMap((part) => {
    const [, shape] = part;
    return rulePartOf(part) === "backing" && shape.shape === "rectangle" ? [shape.corner] : [];
  });
  return {
    under: parts.filter((part) => !isOver(part)),
    over: parts.filter(isOver),
    margins: marginsFor(centres, size),
    summed: new Set(corners.map(([x, y]) => cellAt(Math.floor(y), Math.floor(x), size))),
    hasCages: parts.some((part) => rulePartOf(part) === "cage"),
  };
}

/** White dots are white in the dark too, so the text on them has to stay black. */
export function onWhiteDots(shapes: readonly Part[]): (part: Part) => boolean {
  const dots = shapes.flatMap((part) => {
    const [, shape] = part;
    return rulePartOf(part) === "white-dot" && shape.shape === "circle" ? [shape] : [];
  });
  const covers = ([x, y]: Point): boolean =>
    dots.some(({ centre, radius }) => Math.hypot(centre[0] - x, centre[1] - y) < radius);
  return ([, shape]) => shape.shape === "text" && covers(shape.centre);
}
