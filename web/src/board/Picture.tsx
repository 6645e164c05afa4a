import type { Drawing, ShapeRole } from "nonet";
import type { JSX } from "preact";
import { CELL, paint } from "./shapes";
import "./drawing.css";

export { Legend } from "./Legend";

/** Room for the labels, before the grid, and for its border, after it. */
const MARGINS = { before: 22, after: 2 };
const HEAVY_RULES: readonly ShapeRole[] = ["box-rule", "border"];
const BOARDS_OWN: readonly ShapeRole[] = [...HEAVY_RULES, "cell-rule", "label", "given", "entry"];

/** A whole drawing as one image. */
export function Picture({ drawing, label }: { drawing: Drawing; label: string }): JSX.Element {
  const { before, after } = MARGINS;
  const side = drawing.size * CELL;
  const whole = before + side + after;
  return (
    <svg
      class="drawing picture"
      viewBox={`${-before} ${-before} ${whole} ${whole}`}
      role="img"
      aria-label={label}
    >
      <rect class="paper" width={side} height={side} />
      {drawing.shapes.filter(([role]) => !HEAVY_RULES.includes(role)).map(paint)}
      {drawing.shapes.filter(([role]) => HEAVY_RULES.includes(role)).map(paint)}
    </svg>
  );
}

/** What a drawing adds to a board, which has its own rules and digits. */
export function Underlay({ drawing }: { drawing: Drawing }): JSX.Element {
  const side = drawing.size * CELL;
  return (
    <svg class="drawing underlay" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      {drawing.shapes.filter(([role]) => !BOARDS_OWN.includes(role)).map(paint)}
    </svg>
  );
}
