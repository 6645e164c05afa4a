import type { Drawing } from "nonet";
import type { JSX } from "preact";
import { onWhiteDots, type Part } from "./ruleLayers";
import { CELL, paint } from "./shapes";
import "./drawing.css";
import "./rules.css";

/** Room round the border, and round the centre of a clue or caption outside the grid, in cells. */
const MARGINS = { border: 0.04, text: 0.48 };

function viewBox({ size, shapes }: Drawing): string {
  const outside = shapes
    .flatMap(([, shape]) => (shape.shape === "text" ? [shape.centre] : []))
    .filter((centre) => centre.some((at) => at < 0 || at > size));
  const [[left, width], [top, height]] = ([0, 1] as const).map((axis) => {
    const places = outside.map((centre) => centre[axis]);
    const start = Math.min(-MARGINS.border, ...places.map((at) => at - MARGINS.text));
    const end = Math.max(size + MARGINS.border, ...places.map((at) => at + MARGINS.text));
    return [start * CELL, (end - start) * CELL];
  }) as [number[], number[]];
  return `${left} ${top} ${width} ${height}`;
}

function isHeavy([role]: Part): boolean {
  return role === "box-rule" || role === "border";
}

interface Props {
  drawing: Drawing;
  label: string;
  /** Cells to point out, from 0 in reading order. */
  clashes: readonly number[];
}

/** A puzzle of any size with its rules, as one image. */
export function VariantPicture({ drawing, label, clashes }: Props): JSX.Element {
  const { size, shapes } = drawing;
  // The thin lines must not cut the heavy ones, and neither may cut a dot or a sum.
  const grid = shapes.findLastIndex((it) => isHeavy(it) || it[0] === "cell-rule") + 1;
  const [back, front] = [shapes.slice(0, grid), shapes.slice(grid)];
  const isOnWhite = onWhiteDots(front);
  return (
    <svg class="drawing picture variant" viewBox={viewBox(drawing)} role="img" aria-label={label}>
      <rect class="paper" width={size * CELL} height={size * CELL} />
      {clashes.map((cell) => (
        <rect
          key={cell}
          class="clashing"
          x={(cell % size) * CELL}
          y={Math.floor(cell / size) * CELL}
          width={CELL}
          height={CELL}
        />
      ))}
      {back.filter((it) => !isHeavy(it)).map(paint)}
      {back.filter(isHeavy).map(paint)}
      {front.filter((it) => !isOnWhite(it)).map(paint)}
      <g class="on-white">{front.filter(isOnWhite).map(paint)}</g>
    </svg>
  );
}
