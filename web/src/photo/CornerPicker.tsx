/** The whole picture, on which the player puts the grid's four corners. */

import type { Corners, Point } from "nonet/scan";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Announcer, announce } from "../play/Announcer";
import { Canvas } from "./Canvas";
import { canUndo } from "./corrections";
import { goBack, type InHand, read } from "./scanning";
import "./corners.css";

/** The shares of the picture by which an arrow key moves a corner, alone and with Shift. */
const [STEP, LONG_STEP] = [0.005, 0.05];
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where a grid most often is: a square in the middle, with a little room round it. */
function middleSquare({ width, height }: ImageData): Corners {
  const reach = 0.4 * Math.min(width, height);
  const at = (x: number, y: number): Point => [width / 2 + x * reach, height / 2 + y * reach];
  return [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)];
}

function within([x, y]: Point, { width, height }: ImageData): Point {
  return [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)];
}

function nearest(corners: Corners, [x, y]: Point): number {
  const distances = corners.map((corner) => Math.hypot(corner[0] - x, corner[1] - y));
  return distances.indexOf(Math.min(...distances));
}

function inWords([x, y]: Point, { width, height }: ImageData): string {
  return `${Math.round((100 * x) / width)}% across, ${Math.round((100 * y) / height)}% down`;
}

interface FrameProps {
  image: ImageData;
  corners: Corners;
  onMove: (nth: number, to: Point) => void;
}

function Frame({ image, corners, onMove }: FrameProps): JSX.Element {
  const { width, height } = image;
  const drag = useRef<{ nth: number; offset: Point } | undefined>(undefined);
  const firstHandle = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => firstHandle.current?.focus({ preventScroll: true }), []);

  function pointOf(event: PointerEvent): Point {
    const bounds = (event.currentTarget as Element).getBoundingClientRect();
    const scale = width / bounds.width;
    return [(event.clientX - bounds.left) * scale, (event.clientY - bounds.top) * scale];
  }

  function follow(event: PointerEvent): void {
    if (!drag.current || !event.isPrimary) return;
    const [{ nth, offset }, [x, y]] = [drag.current, pointOf(event)];
    onMove(nth, within([x + offset[0], y + offset[1]], image));
  }

  /** A handle keeps its distance from the finger, which would hide it. Elsewhere, the nearest comes. */
  function grab(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const [x, y] = pointOf(event);
    const nth = nearest(corners, [x, y]);
    const held = event.target instanceof HTMLButtonElement ? corners[nth] : undefined;
    drag.current = { nth, offset: held ? [held[0] - x, held[1] - y] : [0, 0] };
    (event.target as Element).setPointerCapture(event.pointerId);
    follow(event);
  }

  function nudge(event: KeyboardEvent, nth: number, [x, y]: Point): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey) return;
    event.preventDefault();
    const step = event.shiftKey ? LONG_STEP : STEP;
    const to = within([x + arrow[0] * step * width, y + arrow[1] * step * height], image);
    onMove(nth, to);
    announce(inWords(to, image));
  }

  return (
    <div
      class="corner-frame"
      style={{ "--aspect": `${width / height}` }}
      onPointerDown={grab}
      onPointerMove={follow}
      onLostPointerCapture={() => {
        drag.current = undefined;
      }}
    >
      <Canvas image={image} label="The whole picture" />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path class="shade" d={`M0 0H${width}V${height}H0ZM${corners.join(" ")}Z`} />
        <polygon points={corners.join(" ")} />
      </svg>
      {corners.map((corner, nth) => (
        <button
          key={nth}
          ref={nth === 0 ? firstHandle : undefined}
          type="button"
          aria-label={`Corner ${nth + 1}, ${inWords(corner, image)}`}
          aria-describedby="corner-help"
          style={{ left: `${(100 * corner[0]) / width}%`, top: `${(100 * corner[1]) / height}%` }}
          onKeyDown={(event) => nudge(event, nth, corner)}
        />
      ))}
    </div>
  );
}

export function CornerPicker({ held, failure }: { held: InHand; failure?: string }): JSX.Element {
  const { file, whole, placed, reading } = held;
  const [corners, setCorners] = useState(() => {
    const start = placed ?? reading?.corners ?? middleSquare(whole);
    return start.map((corner) => within(corner, whole)) as Corners;
  });
  const move = (nth: number, to: Point): void =>
    setCorners((before) => before.with(nth, to) as Corners);
  return (
    <div class="corners">
      <div class="corners-room">
        <Frame image={whole} corners={corners} onMove={move} />
      </div>
      <div class="stack">
        <h1>Mark the grid</h1>
        {failure && (
          <p class="photo-failure" role="alert">
            {failure}
          </p>
        )}
        <p id="corner-help" class="muted">
          Drag each ring to a corner of a classic 9×9 grid
          <span class="for-keys">, or move it with the arrow keys; Shift goes faster</span>. Near is
          enough.
        </p>
        {reading && canUndo.value && (
          <p id="corner-warning" class="photo-warning">
            A new reading discards your corrections. Cancel keeps them.
          </p>
        )}
        <div class="corners-actions">
          <button
            type="button"
            class="primary"
            aria-describedby="corner-warning"
            onClick={() => read(file, corners)}
          >
            Read this grid
          </button>
          <button type="button" onClick={goBack}>
            {reading ? "Cancel" : "New picture"}
          </button>
        </div>
      </div>
      <Announcer />
    </div>
  );
}
