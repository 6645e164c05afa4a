import { cells } from "nonet/game";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Keypad } from "../board/Keypad";
import { digitOf } from "../board/keys";
import * as draft from "./draft";
import { useVariant } from "./useVariant";
import { VariantBoard, VariantVerdict } from "./Variant";
import { Verdict } from "./Verdict";

/** Keys that leave a cell blank and go on, as when copying a printed grid. */
const BLANK_KEYS = ["0", ".", " ", "-"];

export function Editor(): JSX.Element {
  const position = draft.position.value;
  const board = useMemo(() => cells(position), [position]);
  const [cursor, setCursor] = useState(0);
  const variant = draft.variant.value;
  const work = useVariant(variant);
  const picker = useRef<HTMLInputElement>(null);

  const write = (digit: number): void => {
    draft.setGiven(cursor, digit);
    setCursor(Math.min(cursor + 1, board.length - 1));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    const digit = digitOf(event) ?? (BLANK_KEYS.includes(event.key) ? 0 : undefined);
    if (digit !== undefined) {
      write(digit);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      const goesBack = event.key === "Backspace" && !board[cursor]?.digit;
      const erased = goesBack ? Math.max(cursor - 1, 0) : cursor;
      draft.setGiven(erased, 0);
      setCursor(erased);
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <div class="study">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the grid inside */}
      <div onKeyDown={onKeyDown}>
        {variant ? (
          <VariantBoard {...work} />
        ) : (
          <Board
            label="Puzzle to solve"
            cells={board}
            selected={[cursor]}
            cursor={cursor}
            onSelect={(_, next) => setCursor(next)}
          />
        )}
      </div>
      <div class="stack">
        <h1 class="unseen">Solve a puzzle</h1>
        {!variant && <Keypad onDigit={write} onErase={() => write(0)} />}
        {variant ? <VariantVerdict {...work} /> : <Verdict position={position} />}
        <Chooser />
        <label class="field">
          Or paste a grid, a line, a link or a saved position, of any size or variant
          <textarea
            rows={4}
            spellcheck={false}
            autocapitalize="off"
            value={draft.text.value}
            onInput={(event) => draft.type(event.currentTarget.value)}
          />
        </label>
        <div class="row">
          <button type="button" onClick={() => picker.current?.click()}>
            Open a file
          </button>
          <button
            type="button"
            onClick={() => {
              draft.clear();
              setCursor(0);
            }}
          >
            Clear
          </button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) void draft.openFile(file);
              currentTarget.value = "";
            }}
          />
        </div>
      </div>
    </div>
  );
}

/** Pages through an input that has several puzzles. */
function Chooser(): JSX.Element | null {
  const [records, chosen] = [draft.records.value, draft.chosen.value];
  if (records.length < 2) return null;
  const warned = records.findIndex(({ warning }) => warning);
  const turn = (by: number): void => draft.choose((chosen + by + records.length) % records.length);
  return (
    <div class="chooser">
      <button type="button" aria-label="Previous puzzle" onClick={() => turn(-1)}>
        ‹
      </button>
      <span aria-live="polite">
        Puzzle {chosen + 1} of {records.length} <bdi class="muted">{records[chosen]?.name}</bdi>
      </span>
      <button type="button" aria-label="Next puzzle" onClick={() => turn(1)}>
        ›
      </button>
      {warned >= 0 && !records[chosen]?.warning && (
        <button type="button" class="quiet warned" onClick={() => draft.choose(warned)}>
          Puzzle {warned + 1} has a warning
        </button>
      )}
    </div>
  );
}
