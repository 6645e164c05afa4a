/** Paints a drawing's shapes as SVG. Their looks are in drawing.css. */

import type { Mark, Point, Shape, ShapeRole } from "nonet";
import type { JSX } from "preact";

/** SVG units to a cell. Browsers set very small text badly, even when it is then scaled up. */
export const CELL = 54;
const ARROWHEAD = { length: 7.5, halfWidth: 3.4 };

/** A regular polygon: its corners, the turn to the first, and its size against a disc's. */
type Outline = [corners: number, turn: number, scale: number];

const SQUARE: Outline = [4, 1 / 8, 1.32];
const DIAMOND: Outline = [4, 0, 1.3];
const HEXAGON: Outline = [6, 0, 1.12];
const GROUP_OUTLINES: Outline[] = [
  SQUARE,
  DIAMOND,
  [5, -1 / 4, 1.16],
  [3, -1 / 4, 1.45],
  [5, 1 / 4, 1.16],
  [3, 1 / 4, 1.45],
];

/** Marks differ in outline as well as in colour. One with no polygon is a disc. */
function lookOf(mark: Mark): [name: string, outline?: Outline] {
  if (mark.mark !== "part") return mark.mark === "on" ? ["on", HEXAGON] : [mark.mark];
  if (mark.role === "fin") return ["fin", DIAMOND];
  if (mark.role === "wing") return ["wing", SQUARE];
  if (mark.role !== "group") return [mark.role];
  const nth = (mark.group ?? 0) % GROUP_OUTLINES.length;
  return [`set set-${nth}`, GROUP_OUTLINES[nth]];
}

function scaled([x, y]: Point): Point {
  return [x * CELL, y * CELL];
}

function marked(mark: Mark, [x, y]: Point, radius: number): JSX.Element {
  const [name, outline] = lookOf(mark);
  if (!outline) return <circle class={`mark mark-${name}`} cx={x} cy={y} r={radius} />;
  const [corners, turn, scale] = outline;
  const points = Array.from({ length: corners }, (_, nth) => {
    const angle = 2 * Math.PI * (turn + nth / corners);
    return [x + Math.cos(angle) * radius * scale, y + Math.sin(angle) * radius * scale];
  });
  return <polygon class={`mark mark-${name}`} points={points.join(" ")} />;
}

function arrow(name: string, from: Point, control: Point, to: Point): JSX.Element {
  const { length, halfWidth } = ARROWHEAD;
  const angle = Math.atan2(to[1] - control[1], to[0] - control[0]);
  const [across, down] = [Math.cos(angle), Math.sin(angle)];
  const neck: Point = [to[0] - across * length, to[1] - down * length];
  const barbs = [halfWidth, -halfWidth].map((by) => [neck[0] - down * by, neck[1] + across * by]);
  return (
    <g class={name}>
      <path d={`M${from}Q${control} ${neck}`} />
      <polygon points={[to, ...barbs].join(" ")} />
    </g>
  );
}

function classOf(role: ShapeRole): string {
  if (typeof role === "string") return `as-${role}`;
  return "rule" in role ? `rule-${role.rule}` : "";
}

export function paint([role, shape]: [ShapeRole, Shape]): JSX.Element | undefined {
  const name = classOf(role);
  switch (shape.shape) {
    case "line":
      return <path class={name} d={`M${scaled(shape.from)}L${scaled(shape.to)}`} />;
    case "path": {
      const points = shape.points.map((point) => String(scaled(point)));
      const end = points[0] === points.at(-1) ? "Z" : "";
      return <path class={name} d={`M${points.join("L")}${end}`} />;
    }
    case "curve":
      return arrow(name, scaled(shape.from), scaled(shape.control), scaled(shape.to));
    case "slash": {
      const [[x, y], reach] = [scaled(shape.centre), shape.reach * CELL];
      return <path class={name} d={`M${x - reach} ${y + reach}L${x + reach} ${y - reach}`} />;
    }
    case "circle": {
      const [[x, y], radius] = [scaled(shape.centre), shape.radius * CELL];
      if (typeof role !== "string" && "marked" in role) return marked(role.marked, [x, y], radius);
      return <circle class={name} cx={x} cy={y} r={radius} />;
    }
    case "rectangle": {
      const [[x, y], [width, height]] = [scaled(shape.corner), scaled([shape.width, shape.height])];
      return (
        <rect class={name} x={x} y={y} width={width} height={height} rx={shape.radius * CELL} />
      );
    }
    case "text": {
      const [x, y] = scaled(shape.centre);
      return (
        <text class={name} x={x} y={y} dy="0.36em">
          {shape.text}
        </text>
      );
    }
  }
}
