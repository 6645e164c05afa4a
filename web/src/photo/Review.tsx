/** The picture beside its reading, which the player checks and corrects. */

import { frame } from "nonet/game";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { Button } from "../board/Button";
import { Icon } from "../board/Icon";
import { Keypad } from "../board/Keypad";
import { digitOf, hasControl, isErasing, letterOf } from "../board/keys";
import { afterKey } from "../board/selection";
import { capitalised } from "../games/wording";
import { Announcer } from "../play/Announcer";
import * as corrections from "./corrections";
import { Outcome } from "./Outcome";
import type { Scanned } from "./reader";
import { CloseUp, Straightened } from "./Straightened";
import { stage } from "./scanning";
import "./review.css";

const KINDS = ["given", "entry"] as const;

function focusBoard(): void {
  const selector = `.review [data-cell="${corrections.cursor.peek()}"]`;
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

function actionOf(event: KeyboardEvent): (() => void) | undefined {
  const [digit, letter] = [digitOf(event), letterOf(event)];
  if (hasControl(event)) return letter === "z" && !event.shiftKey ? corrections.undo : undefined;
  if (digit) return () => corrections.write(digit);
  if (isErasing(event)) return () => corrections.write(0);
  const kind = KINDS.find((name) => name[0] === letter);
  if (kind) return () => corrections.switchTo(kind);
  const isOnControl = event.target instanceof Element && event.target.closest("button, a");
  if (event.key === "Enter" && !isOnControl) return corrections.confirm;
  const { selected, cursor } = corrections;
  const next = afterKey(event, selected.peek(), cursor.peek(), frame.size);
  return (
    next &&
    (() => {
      corrections.select(next.selected, next.cursor);
      focusBoard();
    })
  );
}

function onKeyDown(event: KeyboardEvent): void {
  const action = event.defaultPrevented || event.altKey ? undefined : actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}

function Tools(): JSX.Element {
  const { readCells, selected, selectedKind, doubtful, canUndo } = corrections;
  const chosen = readCells.value.filter((_, index) => selected.value.includes(index));
  const isNextOnly = doubtful.value.length > 0 && !chosen.some((cell) => cell.doubtful);
  return (
    <div class="review-tools">
      <fieldset class="modes" aria-label="The cell is">
        {KINDS.map((kind) => (
          <Button
            key={kind}
            title={`${capitalised(kind)} (${kind.charAt(0).toUpperCase()})`}
            aria-pressed={kind === selectedKind.value}
            onClick={() => corrections.switchTo(kind)}
          >
            {capitalised(kind)}
          </Button>
        ))}
      </fieldset>
      <Button
        title="Go on to the next doubtful cell (Enter)"
        aria-disabled={doubtful.value.length === 0}
        onClick={corrections.confirm}
      >
        {isNextOnly ? "Next doubt" : "Looks right"}
      </Button>
      <Button
        aria-label="Undo"
        title="Undo (Ctrl+Z)"
        aria-disabled={!canUndo.value}
        onClick={corrections.undo}
      >
        <Icon name="undo" />
      </Button>
    </div>
  );
}

function Redo(): JSX.Element {
  const goTo = (name: "corners" | "choosing") => (): void => {
    stage.value = { name };
  };
  return (
    <div class="review-redo">
      <button type="button" onClick={goTo("corners")}>
        <Icon name="corners" />
        Corners
      </button>
      <button type="button" aria-label="New picture" onClick={goTo("choosing")}>
        <Icon name="camera" />
        New
      </button>
    </div>
  );
}

export function Review({ reading }: { reading: NonNullable<Scanned["reading"]> }): JSX.Element {
  const picture = reading.straightened;
  useLayoutEffect(() => {
    focusBoard();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    <div class="review" data-kind={corrections.selectedKind.value}>
      <h1>Check the reading</h1>
      <Straightened image={picture} />
      <CloseUp image={picture} />
      <Redo />
      <Board
        label="The reading"
        cells={corrections.cells.value}
        selected={corrections.selected.value}
        cursor={corrections.cursor.value}
        onSelect={corrections.select}
        showsPeers={false}
      />
      <Tools />
      <Keypad onDigit={corrections.write} onErase={() => corrections.write(0)} />
      <Outcome isOneOfSeveral={reading.several} />
      <Announcer />
    </div>
  );
}
