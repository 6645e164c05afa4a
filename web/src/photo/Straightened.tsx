/** The straightened picture, whose cells lie just where the board's do. */

import { frame } from "nonet/game";
import type { JSX } from "preact";
import { keepFocus } from "../board/Keypad";
import { cellAt, columnOf, rowOf } from "../board/places";
import { placeOf } from "../board/words";
import { Canvas } from "./Canvas";
import { cursor, doubtful, select, selected } from "./corrections";

const { size } = frame;
/** A close-up shows this much of a cell on each side too, since handwriting strays. */
const CLOSE_UP_MARGIN = 0.15;

function outline(index: number, kind: string): JSX.Element {
  const [x, y] = [columnOf(index, size), rowOf(index, size)];
  return <rect key={`${kind} ${index}`} class={kind} x={x} y={y} width={1} height={1} />;
}

function selectUnder(event: PointerEvent): void {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  const nth = (offset: number): number => Math.floor((size * offset) / width);
  const index = cellAt(nth(event.clientY - top), nth(event.clientX - left), size);
  select([index], index);
}

export function Straightened({ image }: { image: ImageData }): JSX.Element {
  return (
    <div class="straightened">
      <Canvas image={image} label="The straightened picture" />
      <svg
        viewBox={`0 0 ${size} ${size}`}
        aria-hidden="true"
        onPointerDown={selectUnder}
        onMouseDown={keepFocus}
      >
        {doubtful.value.map((index) => outline(index, "in-doubt"))}
        {selected.value.map((index) => outline(index, "halo"))}
        {selected.value.map((index) => outline(index, "chosen"))}
      </svg>
    </div>
  );
}

/** The cell at the cursor, for screens on which the whole picture is small. */
export function CloseUp({ image }: { image: ImageData }): JSX.Element {
  const [index, cellSide] = [cursor.value, image.width / size];
  const side = Math.round((1 + 2 * CLOSE_UP_MARGIN) * cellSide);
  const start = (nth: number): number =>
    Math.min(Math.max(Math.round((nth - CLOSE_UP_MARGIN) * cellSide), 0), image.width - side);
  const crop = { left: start(columnOf(index, size)), top: start(rowOf(index, size)), side };
  return (
    <div class="close-up">
      <Canvas image={image} crop={crop} label={`${placeOf(index, size)}, enlarged`} />
    </div>
  );
}
