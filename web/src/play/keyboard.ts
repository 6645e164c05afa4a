/** The Play screen's keys, which work wherever on it the focus is. */

import type { Mode } from "../board/Keypad";
import { digitOf, hasControl, hasShift, isErasing, letterOf } from "../board/keys";
import { afterKey } from "../board/selection";
import { openText } from "../games/links";
import { isVariant } from "../games/session";
import { announce } from "./Announcer";
import { toggleSums } from "./CageSums";
import { advanceHint, closeHint, explainCell, openHint } from "./hints";
import { chooseMode, command, erase, pressDigit, toggleDigitFirst, write } from "./moves";
import * as view from "./view";

type Action = () => void;

/** These four lie in a row, so they go by their places. */
const MODE_KEYS = ["KeyZ", "KeyX", "KeyC", "KeyV"];
const LINK = /^(https?:\/\/|([a-z-]+\.)+[a-z]+\/)\S+$/i;

const LETTERS: Record<string, Action> = {
  h: advanceHint,
  e: explainCell,
  a: () => command("automatic"),
  f: () => command("fill-marks"),
  d: toggleDigitFirst,
  p: togglePause,
  r: () => {
    if (isVariant.peek()) view.dialog.value = "rules";
  },
  s: () => view.hasSums.peek() && toggleSums(),
  "?": () => {
    view.dialog.value = "keys";
  },
};

export function togglePause(): void {
  view.isPaused.value = view.canMove.peek();
}

function typedDigit(event: KeyboardEvent): number | undefined {
  return digitOf(event, view.frame.peek().symbols);
}

function modeOf(event: KeyboardEvent): Mode | undefined {
  if (hasControl(event)) return hasShift(event) ? "colour" : "centre";
  return hasShift(event) ? "corner" : undefined;
}

function nextMode(): void {
  const next = view.MODES[view.MODES.indexOf(view.chosenMode.peek()) + 1];
  chooseMode(next ?? "digit");
}

/** Esc lets go of one thing at a time. */
function letGo(): void {
  if (openHint.peek()) {
    closeHint();
    announce("Hint closed.");
  } else if (view.held.peek() !== undefined) {
    view.held.value = undefined;
    announce("Digit put down.");
  } else {
    view.select([]);
  }
}

/** What a key does again and again while it is held down. */
function repeatingAction(event: KeyboardEvent, target: Element): Action | undefined {
  const letter = hasControl(event) && letterOf(event);
  if (letter === "z") return () => command(event.shiftKey ? "redo" : "undo");
  if (letter === "y" && !typedDigit(event)) return () => command("redo");
  // A long hint or text scrolls with the same keys.
  if (target.closest(".hint-text, .scrolls") || typedDigit(event)) return undefined;
  const next = afterKey(event, view.selected.peek(), view.cursor.peek(), view.frame.peek().size);
  if (!next) return undefined;
  return () => {
    view.select(next.selected, next.cursor);
    view.focusBoard();
  };
}

function letterAction(event: KeyboardEvent): Action | undefined {
  const chosen = view.MODES[MODE_KEYS.indexOf(event.code)];
  return chosen ? () => chooseMode(chosen) : LETTERS[letterOf(event) ?? ""];
}

/** Where some letters are digits, every letter's command is there with Alt. */
function altAction(event: KeyboardEvent): Action | undefined {
  return view.hasLetters.peek() && !hasControl(event) ? letterAction(event) : undefined;
}

function singleAction(event: KeyboardEvent, target: Element): Action | undefined {
  const [digit, mode] = [typedDigit(event), modeOf(event)];
  if (digit) return () => (mode ? write(digit, mode) : pressDigit(digit));
  if (isErasing(event)) return erase;
  if (hasControl(event)) return undefined;
  if (event.key === "Escape") return letGo;
  if (event.code === "Space") return target.closest("button, summary") ? undefined : nextMode;
  return letterAction(event);
}

function showModifiers(event: KeyboardEvent): void {
  view.modifierMode.value = view.dialog.peek() || event.altKey ? undefined : modeOf(event);
}

function forgetModifiers(): void {
  view.modifierMode.value = undefined;
}

function onKeyDown(event: KeyboardEvent): void {
  if (!typedDigit(event)) showModifiers(event);
  if (event.defaultPrevented || view.dialog.peek()) return;
  const target = event.target instanceof Element ? event.target : document.body;
  const repeating = event.altKey ? undefined : repeatingAction(event, target);
  const action = event.altKey ? altAction(event) : (repeating ?? singleAction(event, target));
  if (!action || (view.isPaused.peek() && action !== togglePause)) return;
  event.preventDefault();
  if (target === document.body) view.focusBoard();
  if (repeating || !event.repeat) action();
}

/** Anything but a link is more likely a slip than a puzzle. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain").trim() ?? "";
  if (!view.dialog.peek() && LINK.test(text)) openText(text);
}

/** Returns how to stop. */
export function listenToKeys(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  addEventListener("keydown", onKeyDown, options);
  addEventListener("keyup", (event) => typedDigit(event) || showModifiers(event), options);
  addEventListener("paste", onPaste, options);
  // A modifier may be let go in another window.
  addEventListener("blur", forgetModifiers, options);
  return () => {
    listening.abort();
    forgetModifiers();
  };
}
