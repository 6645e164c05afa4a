import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "./Icon";
import { markColumns } from "./places";
import { COLOUR_COUNT, colourName } from "./words";
import "./colours.css";
import "./keypad.css";

/** What a digit's key writes. */
export type Mode = "digit" | "corner" | "centre" | "colour";

interface Props {
  /** A character for each digit. */
  symbols?: string;
  onDigit: (digit: number) => void;
  onErase?: () => void;
  /** A long press, in place of `onDigit`. */
  onHold?: (digit: number) => void;
  mode?: Mode;
  /** How many more of each digit the grid needs, from 1 on. */
  left?: readonly number[];
  /** The digit that is picked up, or 0 for none yet. With it, the keys are toggles. */
  held?: number;
}

/** Longer than a slow tap, and shorter than a phone's own long press. */
const HOLD_MS = 420;

/** For `mousedown`: the focus stays on the board, so that the keyboard goes on working there. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

/** Under a board, with the key that erases. */
function rowsOf(digits: number): number {
  return digits <= 4 ? 1 : digits <= 13 ? 2 : 3;
}

/** How many keys stand in a row, with the one that erases: under a board, at its side, and squeezed. */
function layoutOf(digits: number): Record<string, number> {
  const [keys, rows] = [digits + 1, rowsOf(digits)];
  const across = Math.ceil(keys / rows);
  return {
    "--across": across,
    "--erase-span": across * rows - digits,
    "--square": markColumns(digits),
    "--square-rows": Math.ceil(digits / markColumns(digits)),
    "--squeezed": keys <= 13 ? keys : Math.ceil(keys / 2),
  };
}

export function Keypad({
  symbols = "123456789",
  onDigit,
  onErase,
  onHold,
  mode = "digit",
  left,
  held,
}: Props): JSX.Element {
  const press = useRef({ timer: 0, wasLong: false }).current;
  const release = (): void => clearTimeout(press.timer);

  function start(digit: number): void {
    release();
    press.wasLong = false;
    if (!onHold) return;
    press.timer = window.setTimeout(() => {
      press.wasLong = true;
      onHold(digit);
    }, HOLD_MS);
  }

  function renderKey(symbol: string, nth: number): JSX.Element {
    const digit = nth + 1;
    const isColour = mode === "colour" && digit <= COLOUR_COUNT;
    const count = mode === "colour" ? undefined : left?.[nth];
    const detail = isColour ? colourName(digit) : count !== undefined && `${count} left`;
    return (
      <button
        key={digit}
        type="button"
        class={count === 0 ? "key spent" : "key"}
        disabled={mode === "colour" && !isColour}
        aria-label={detail ? `${symbol}, ${detail}` : undefined}
        aria-pressed={held === undefined ? undefined : held === digit}
        onMouseDown={keepFocus}
        onPointerDown={() => start(digit)}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onContextMenu={(event) => event.preventDefault()}
        onClick={(event) => (press.wasLong && event.detail > 0) || onDigit(digit)}
      >
        <span class={isColour ? "face swatch" : "face"} data-colour={digit}>
          {symbol}
        </span>
        {count !== undefined && <span class="left" data-left={count || "✓"} />}
      </button>
    );
  }

  return (
    <fieldset
      class="keypad"
      aria-label="Keypad"
      data-mode={mode}
      data-rows={rowsOf(symbols.length)}
      style={layoutOf(symbols.length)}
    >
      {[...symbols].map(renderKey)}
      {onErase && (
        <button
          type="button"
          class="key erase"
          aria-label="Erase"
          onMouseDown={keepFocus}
          onClick={onErase}
        >
          <Icon name="erase" />
        </button>
      )}
    </fieldset>
  );
}
