import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "./Icon";
import { DIGITS } from "./keys";
import { colourName } from "./words";
import "./colours.css";
import "./keypad.css";

/** What a digit's key writes. */
export type Mode = "digit" | "corner" | "centre" | "colour";

interface Props {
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

export function Keypad({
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

  function renderKey(digit: number): JSX.Element {
    const count = mode === "colour" ? undefined : left?.[digit - 1];
    const detail = mode === "colour" ? colourName(digit) : count !== undefined && `${count} left`;
    return (
      <button
        key={digit}
        type="button"
        class={count === 0 ? "key spent" : "key"}
        aria-label={detail ? `${digit}, ${detail}` : undefined}
        aria-pressed={held === undefined ? undefined : held === digit}
        onMouseDown={keepFocus}
        onPointerDown={() => start(digit)}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onContextMenu={(event) => event.preventDefault()}
        onClick={(event) => (press.wasLong && event.detail > 0) || onDigit(digit)}
      >
        <span class={mode === "colour" ? "face swatch" : "face"} data-colour={digit}>
          {digit}
        </span>
        {count !== undefined && <span class="left" data-left={count || "✓"} />}
      </button>
    );
  }

  return (
    <fieldset class="keypad" aria-label="Keypad" data-mode={mode}>
      {DIGITS.map(renderKey)}
      {onErase && (
        <button
          type="button"
          class="key"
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
