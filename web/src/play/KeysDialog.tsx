import type { JSX } from "preact";
import { isVariant } from "../games/session";
import { Dialog } from "../shell/Dialog";
import { frame, hasLetters } from "./view";

type Key = [keys: string[], meaning: string];

const KEYS: Key[] = [
  [["1–9"], "Write a digit; again, erase it"],
  [["Shift+1–9"], "Corner mark"],
  [["Ctrl+1–9"], "Centre mark"],
  [["Ctrl+Shift+1–9"], "Colour"],
  [["Z", "X", "C", "V"], "Digit, corner, centre or colour mode"],
  [["Space"], "The next mode"],
  [["Backspace"], "Erase digits, then marks, then colours"],
  [["Arrows"], "Move; with Shift, select more"],
  [["Ctrl+A"], "Select all"],
  [["Esc"], "Close the hint, put the digit down, or select nothing"],
  [["Ctrl+Z", "Ctrl+Y"], "Undo, redo"],
  [["H"], "A hint; again, its next stage"],
  [["E"], "Explain the selected cell"],
  [["A", "F"], "Automatic marks; fill marks"],
  [["D"], "Digit first: Enter writes the digit held"],
  [["P"], "Pause"],
  [["Ctrl+V"], "Open a copied link to a puzzle, or a screenshot"],
  [["?"], "This list"],
];

const VARIANT_KEYS: Key[] = [
  [["R"], "The rules"],
  [["S"], "The combinations that make a cage's sum"],
];

const GESTURES = [
  ["Drag, Ctrl+click", "Select several cells"],
  ["Double click", "Select the cells like this one"],
  ["Long press a digit", "Hold it, to write it in each cell that you tap; tap it to put it down"],
];

export function KeysDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { symbols } = frame.value;
  const digits = `${symbols[0]}–${symbols.at(-1)}`;
  return (
    <Dialog title="Keys and gestures" onClose={onClose}>
      {hasLetters.value && (
        <p class="keys-note">
          Some letters are digits in this puzzle. For their commands, hold Alt, as in Alt+F.
        </p>
      )}
      <dl class="keys">
        {GESTURES.map(([gesture, meaning]) => (
          <div key={gesture}>
            <dt>{gesture}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
        {[...KEYS, ...(isVariant.value ? VARIANT_KEYS : [])].map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key.replace("1–9", digits)}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="muted keys-note">
        On a Mac, Cmd does as Ctrl does. If your browser keeps Ctrl+1–9 for its tabs, use the modes.
      </p>
      <p class="muted keys-note">
        Hints go by a cell's centre marks if they once listed all that fit, as after Auto or Fill
        marks. A few digits marked by hand are jottings, like corner marks, and hints ignore them.
      </p>
    </Dialog>
  );
}
