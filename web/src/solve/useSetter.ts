/** Turns keys, taps and drags into edits, by the tool in hand. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { digitOf, hasControl } from "../board/keys";
import { withCell } from "../board/selection";
import { change, draft, refusal } from "./draft";
import { clueAt, erasing, type Gesture, TOOLS, type Tool } from "./tools";

/** Keys that leave a cell blank and go on, as when copying a printed grid. */
const BLANK_KEYS = ["0", ".", " ", "-"];
/** The largest sum, that of 1 to 25, has three. */
const MOST_FIGURES = 3;
/** How near to its side a cell is tapped to mean the edge, in cells. */
const EDGE_REACH = 0.3;

export const tool = signal<Tool>(TOOLS.digits);
/** The kind last chosen, by the label of its tool. */
const kinds = signal<Record<string, string>>({});

export function chosenKind(): string {
  return kinds.value[tool.value.label] ?? tool.value.kinds(draft.value)[0] ?? "";
}

/** The cell across the edge that a pointer is on, if it is on one. */
function cellAcross({ target, clientX, clientY }: PointerEvent, size: number): number | undefined {
  const element = (target as Element).closest<HTMLElement>("[data-cell]");
  if (!element) return undefined;
  const [cell, { left, top, width }] = [
    Number(element.dataset.cell),
    element.getBoundingClientRect(),
  ];
  const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / width - 0.5];
  if (Math.max(Math.abs(x), Math.abs(y)) < 0.5 - EDGE_REACH) return undefined;
  const [across, down] = Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];
  const [column, row] = [(cell % size) + across, Math.floor(cell / size) + down];
  const isInside = Math.min(row, column) >= 0 && Math.max(row, column) < size;
  return isInside ? row * size + column : undefined;
}

/** Keys can come faster than renders, so the state is read from here and not from a closure. */
export class Setter {
  #selected: readonly number[] = [0];
  #cursor = 0;
  /** The number being typed. It is also the run of its edits. */
  #typing: { figures: string; saved: string } | undefined;
  #across: number | undefined;
  /** The cells of a cage or line that is being tapped out, one by one. */
  gathered: readonly number[] | undefined;

  constructor(private readonly render: () => void) {}

  get cursor(): number {
    return this.#cursor < draft.peek().cells.length ? this.#cursor : 0;
  }

  get selected(): readonly number[] {
    const isInside = this.#selected.every((cell) => cell < draft.peek().cells.length);
    return isInside ? this.#selected : [this.cursor];
  }

  get writesGivens(): boolean {
    return tool.peek().kinds(draft.peek()).length === 0 && !tool.peek().digit;
  }

  #gesture(cells = this.selected): Gesture {
    return { draft: draft.peek(), kind: chosenKind(), cells };
  }

  select = (selected: readonly number[], cursor: number): void => {
    this.#selected = this.writesGivens || selected.length === 0 ? [cursor] : selected;
    this.#cursor = cursor;
    this.#typing = undefined;
    this.render();
  };

  take(next: Tool, kind?: string): void {
    tool.value = next;
    if (kind) kinds.value = { ...kinds.peek(), [next.label]: kind };
    refusal.value = "";
    this.gathered = undefined;
    this.select([this.cursor], this.cursor);
  }

  press = (pressed: readonly number[]): void => {
    const across = this.#across;
    this.#across = undefined;
    if (this.gathered) {
      const isUndone = pressed.length === 1 && pressed[0] === this.gathered.at(-1);
      this.gathered = isUndone
        ? this.gathered.slice(0, -1)
        : pressed.reduce(withCell, this.gathered);
      this.render();
      return;
    }
    const isOnEdge = tool.peek() === TOOLS.dots && pressed.length === 1 && across !== undefined;
    const cells = isOnEdge ? [...pressed, across] : pressed;
    this.select(cells, this.cursor);
    change(tool.peek().press?.(this.#gesture(cells)) ?? []);
  };

  /** Starts to gather cells, or makes a clue of those gathered. */
  gather = (): void => {
    const cells = this.gathered;
    this.gathered = cells ? undefined : [];
    if (cells?.length) this.press(cells);
    this.render();
  };

  /** A digit of the puzzle, or 0 for a blank. */
  digit = (digit: number): void => {
    if (!this.writesGivens) {
      change(tool.peek().digit?.(this.#gesture(), digit) ?? []);
      return;
    }
    change([{ kind: "given", cell: this.cursor, digit }]);
    this.select([], Math.min(this.cursor + 1, draft.peek().cells.length - 1));
  };

  /** One more figure of a sum. The first replaces the sum that was there. */
  figure = (figure: number): void => {
    if (this.gathered) this.gather();
    const begun = this.#typing;
    const goesOn = begun?.saved === draft.peek().saved && begun.figures.length < MOST_FIGURES;
    const typing = goesOn ? begun : { figures: "", saved: "" };
    typing.figures += figure;
    change(tool.peek().number?.(this.#gesture(), Number(typing.figures)) ?? [], typing);
    typing.saved = draft.peek().saved;
    this.#typing = typing;
  };

  /** Takes away the sum of the selected clue, and says whether it had one. */
  dropSum = (): boolean => {
    const [{ number }, gesture] = [tool.peek(), this.#gesture()];
    if (!number || clueAt(gesture)?.value === undefined) return false;
    change(number(gesture, undefined));
    return true;
  };

  erase = (): void => {
    if (this.writesGivens) change([{ kind: "given", cell: this.cursor, digit: 0 }]);
    else change(erasing(tool.peek(), this.#gesture()));
  };

  /** It takes a sum before its clue, and from an empty cell it goes back to the last given. */
  backspace = (): void => {
    if (this.dropSum()) return;
    const goesBack = this.writesGivens && !draft.peek().cells[this.cursor]?.digit;
    if (goesBack) this.select([], Math.max(this.cursor - 1, 0));
    this.erase();
  };

  onPointerDown = (event: PointerEvent): void => {
    this.#across = cellAcross(event, draft.peek().size);
  };

  onKeyDown = (event: KeyboardEvent): void => {
    this.#across = undefined;
    if (hasControl(event) || event.altKey) return;
    const isNumeric = tool.peek().number !== undefined;
    const digit = digitOf(event, isNumeric ? "0123456789" : draft.peek().symbols);
    if (digit !== undefined && isNumeric) this.figure(digit - 1);
    else if (digit !== undefined) this.digit(digit);
    else if (this.writesGivens && BLANK_KEYS.includes(event.key)) this.digit(0);
    else if (event.key === "Delete") this.erase();
    else if (event.key === "Backspace") this.backspace();
    else if (event.key === "Escape") this.take(tool.peek());
    else return;
    event.preventDefault();
  };
}

export function useSetter(): Setter {
  const [, setRenders] = useState(0);
  return useState(() => new Setter(() => setRenders((count) => count + 1)))[0];
}
