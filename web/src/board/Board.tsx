// biome-ignore-all lint/a11y/useSemanticElements: a table cannot keep its cells square.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not the rows.
import type { Candidate, CellState, Drawing } from "nonet";
import { cellIndex, frame } from "nonet/game";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Cell } from "./Cell";
import { hasControl } from "./keys";
import { Underlay } from "./Picture";
import { CELLS, columnOf, outlineOf, rowOf } from "./places";
import { afterKey, cellsLike } from "./selection";
import { cellOf, useDrag } from "./useDrag";
import { contentOf, placeOf } from "./words";
import "./board.css";
import "./colours.css";

interface Props {
  label: string;
  cells: readonly CellState[];
  selected?: readonly number[];
  /** The cell that has the focus when the board has it. */
  cursor?: number;
  /** Without it, the board is only to be read. */
  onSelect?: (selected: number[], cursor: number) => void;
  /** Cells were tapped, dragged over or given Enter. With it, a double click is just two presses. */
  onPress?: (cells: number[]) => void;
  /** The digit to pick out, in marks too. */
  lit?: number;
  /** Whether to shade the peers of a cell that is selected alone. They are, unless told not. */
  showsPeers?: boolean;
  /** Cells to point out. */
  region?: readonly number[];
  /** A step, to paint in place of the cells' marks. */
  drawing?: Drawing;
  struck?: readonly Candidate[];
}

const ROWS = CELLS.filter((index) => columnOf(index) === 0).map((first) =>
  CELLS.slice(first, first + frame.size),
);

const BOX_RULES = (
  <div class="box-rules">
    {[...new Set(frame.boxes)].map((box) => {
      const [first, last] = [frame.boxes.indexOf(box), frame.boxes.lastIndexOf(box)];
      const lines = [rowOf(first) + 1, columnOf(first) + 1, rowOf(last) + 2, columnOf(last) + 2];
      return <span key={box} style={{ gridArea: lines.join(" / ") }} />;
    })}
  </div>
);

function shows(cell: CellState, digit: number): boolean {
  if (cell.digit) return cell.digit === digit;
  return cell.centre.includes(digit) || cell.corner.includes(digit);
}

export function Board(props: Props): JSX.Element {
  const { label, cells, selected = [], cursor = 0, onSelect, onPress, lit, drawing } = props;
  const grid = useRef<HTMLDivElement>(null);
  const drag = useDrag(selected, onSelect, onPress);
  const underlay = useMemo(() => drawing && <Underlay drawing={drawing} />, [drawing]);

  useLayoutEffect(() => {
    if (!grid.current?.contains(document.activeElement)) return;
    grid.current.querySelector<HTMLElement>(`[data-cell="${cursor}"]`)?.focus();
  }, [cursor]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = onSelect && afterKey(event, selected, cursor);
    if (next) onSelect(next.selected, next.cursor);
    else if (onPress && event.key === "Enter") onPress(selected.length ? [...selected] : [cursor]);
    else return;
    event.preventDefault();
  }

  /** A screen reader may move the focus, or click, with no key or pointer. */
  function onReach(event: FocusEvent | MouseEvent): void {
    const index = cellOf(event);
    const isClick = event.type === "click" && event.detail === 0;
    if (index === undefined || !(isClick || (event.type === "focusin" && index !== cursor))) return;
    onSelect?.([index], index);
    if (isClick) onPress?.([index]);
  }

  function onDblClick(event: MouseEvent): void {
    const model = cells[cursor];
    if (!model || onPress) return;
    const kept = hasControl(event) || event.shiftKey ? selected : [];
    onSelect?.([...new Set([...kept, ...cellsLike(model, cells)])], cursor);
  }

  const [selection, region] = [new Set(selected), new Set(props.region)];
  const isPlain = !drawing && region.size === 0;
  const alone = selected.length === 1 && props.showsPeers !== false ? selected[0] : undefined;
  const peers = new Set(alone !== undefined && isPlain ? frame.peers[alone] : []);
  const struckAt = (props.struck ?? []).map(({ cell, digit }) => ({ at: cellIndex(cell), digit }));

  function renderCell(index: number): JSX.Element | undefined {
    const cell = cells[index];
    if (!cell) return undefined;
    const struck = struckAt.filter(({ at }) => at === index).map(({ digit }) => digit);
    const pointed = region.has(index) ? ", pointed out" : "";
    return (
      <Cell
        key={index}
        index={index}
        cell={cell}
        name={`${placeOf(index)}: ${contentOf(cell, struck)}${pointed}`}
        struck={struck}
        lit={lit && !drawing && shows(cell, lit) ? lit : undefined}
        selection={outlineOf(index, selection)}
        region={drawing ? undefined : outlineOf(index, region)}
        isPeer={peers.has(index)}
        isBare={drawing !== undefined}
        tabIndex={onSelect && (index === cursor ? 0 : -1)}
      />
    );
  }

  return (
    <div class="board">
      {underlay}
      <div
        ref={grid}
        role="grid"
        aria-label={label}
        aria-multiselectable={onSelect && true}
        aria-readonly={onSelect ? undefined : true}
        onKeyDown={onKeyDown}
        onFocusIn={onReach}
        onClick={onReach}
        onDblClick={onDblClick}
        {...drag}
      >
        {ROWS.map((row) => (
          <div key={row[0]} role="row">
            {row.map(renderCell)}
          </div>
        ))}
      </div>
      {BOX_RULES}
    </div>
  );
}
