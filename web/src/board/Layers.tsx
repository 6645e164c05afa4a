/** What is painted under and over a board's cells. */

import type { Drawing, ShapeRole } from "nonet";
import type { ComponentChildren, JSX } from "preact";
import { type BoardFrame, columnOf, rowOf } from "./places";
import { onWhiteDots, type Part, rulePartOf } from "./ruleLayers";
import { CELL, paint } from "./shapes";
import "./drawing.css";
import "./rules.css";

const BOARDS_OWN: readonly ShapeRole[] = [
  "box-rule",
  "border",
  "cell-rule",
  "label",
  "given",
  "entry",
];

interface LayerProps {
  size: number;
  candidateScale?: number;
  children: ComponentChildren;
}

function Layer({ size, candidateScale, children }: LayerProps): JSX.Element {
  const side = size * CELL;
  return (
    <svg
      class="drawing layer"
      viewBox={`0 0 ${side} ${side}`}
      style={{ "--candidate-scale": candidateScale }}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** The path of the border, and of every edge between two regions. */
function wallsOf({ size, boxes }: BoardFrame): string {
  const side = size * CELL;
  const walls = boxes.flatMap((box, index) => {
    const [row, column] = [rowOf(index, size), columnOf(index, size)];
    const corner = `M${column * CELL} ${row * CELL}`;
    return [
      row > 0 && boxes[index - size] !== box ? `${corner}h${CELL}` : "",
      column > 0 && boxes[index - 1] !== box ? `${corner}v${CELL}` : "",
    ];
  });
  return `M0 0H${side}V${side}H0Z${walls.join("")}`;
}

export function Under({ size, parts }: { size: number; parts: readonly Part[] }): JSX.Element {
  return <Layer size={size}>{parts.map(paint)}</Layer>;
}

/** What a step's drawing adds to a board. */
export function StepLayer({ drawing }: { drawing: Drawing }): JSX.Element {
  const added = drawing.shapes.filter((it) => !BOARDS_OWN.includes(it[0]) && !rulePartOf(it));
  return (
    <Layer size={drawing.size} candidateScale={drawing.candidateScale}>
      {added.map(paint)}
    </Layer>
  );
}

export function Over({ frame, parts }: { frame: BoardFrame; parts: readonly Part[] }): JSX.Element {
  const isOnWhite = onWhiteDots(parts);
  return (
    <Layer size={frame.size}>
      <path class="as-box-rule" d={wallsOf(frame)} />
      {parts.filter((it) => !isOnWhite(it)).map(paint)}
      <g class="on-white">{parts.filter(isOnWhite).map(paint)}</g>
    </Layer>
  );
}
