/** Selects cells with a mouse, a pen or a finger. */

import { useRef } from "preact/hooks";
import { hasControl } from "./keys";
import { cellAt } from "./places";
import { withCell } from "./selection";

/** A drag takes a cell only this near its middle, in cells, so that it can go diagonally. */
const REACH = 0.45;
/** A quick drag skips cells, so its path is tried at steps this long, in cells. */
const STRIDE = 0.2;

interface Drag {
  pointer: number;
  bounds: DOMRect;
  /** Across and down, in cells. */
  at: [number, number];
  selected: number[];
  cursor: number;
  removes: boolean;
  isPlain: boolean;
}

interface Handlers {
  onPointerDown: (event: PointerEvent) => void;
  onPointerMove: (event: PointerEvent) => void;
  onPointerUp: (event: PointerEvent) => void;
  onPointerCancel: () => void;
}

export function cellOf(event: Event): number | undefined {
  const index = (event.target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
  return index === undefined ? undefined : Number(index);
}

function pointOf(
  event: PointerEvent,
  { left, top, width }: DOMRect,
  size: number,
): [number, number] {
  const side = width / size;
  return [(event.clientX - left) / side, (event.clientY - top) / side];
}

function cellNear(x: number, y: number, size: number): number | undefined {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const isInside = Math.min(row, column) >= 0 && Math.max(row, column) < size;
  const isNear = Math.hypot(x - column - 0.5, y - row - 0.5) <= REACH;
  return isInside && isNear ? cellAt(row, column, size) : undefined;
}

function take(drag: Drag, index: number): void {
  drag.cursor = index;
  drag.selected = drag.removes
    ? drag.selected.filter((other) => other !== index)
    : withCell(drag.selected, index);
}

export function useDrag(
  size: number,
  selected: readonly number[],
  onSelect?: (selected: number[], cursor: number) => void,
  onPress?: (cells: number[]) => void,
): Handlers {
  const current = useRef<Drag | undefined>(undefined);
  return {
    onPointerDown(event) {
      const index = cellOf(event);
      if (!onSelect || index === undefined || event.button !== 0 || !event.isPrimary) return;
      const grid = event.currentTarget as Element;
      const bounds = grid.getBoundingClientRect();
      const isPlain = !hasControl(event) && !event.shiftKey;
      const drag: Drag = {
        pointer: event.pointerId,
        bounds,
        at: pointOf(event, bounds, size),
        selected: isPlain ? [] : [...selected],
        cursor: index,
        removes: hasControl(event) && selected.includes(index),
        isPlain,
      };
      current.current = drag;
      (event.target as Element).setPointerCapture(event.pointerId);
      take(drag, index);
      onSelect(drag.selected, index);
    },
    onPointerMove(event) {
      const drag = current.current;
      if (drag?.pointer !== event.pointerId) return;
      const [[x, y], before] = [drag.at, drag.cursor];
      drag.at = pointOf(event, drag.bounds, size);
      const [across, down] = [drag.at[0] - x, drag.at[1] - y];
      const steps = Math.ceil(Math.hypot(across, down) / STRIDE);
      for (let step = 1; step <= steps; step++) {
        const index = cellNear(x + (across * step) / steps, y + (down * step) / steps, size);
        if (index !== undefined) take(drag, index);
      }
      if (drag.cursor !== before) onSelect?.(drag.selected, drag.cursor);
    },
    onPointerUp(event) {
      const drag = current.current;
      if (drag?.pointer !== event.pointerId) return;
      current.current = undefined;
      if (drag.isPlain) onPress?.(drag.selected);
    },
    onPointerCancel() {
      current.current = undefined;
    },
  };
}
