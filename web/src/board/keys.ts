/** Keys go by their place on the keyboard, so that Shift and any layout leave them alone. */

/** The digit, from 1 on, that a key stands for. One that is a letter goes by its name. */
export function digitOf(event: KeyboardEvent, symbols = "123456789"): number | undefined {
  const symbol = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const letter = /^[a-z]$/.exec(letterOf(event) ?? "")?.[0].toUpperCase();
  const typed = symbol ?? letter;
  return (typed && symbols.indexOf(typed) + 1) || undefined;
}

const ERASE_KEYS = ["Backspace", "Delete", "Digit0", "Numpad0", "NumpadDecimal"];

/** Ctrl+0 is the browser's, for its zoom. */
export function isErasing(event: KeyboardEvent): boolean {
  return ERASE_KEYS.includes(event.code) && !(hasControl(event) && event.key === "0");
}

/** Windows hides Shift from the number pad: it sends the key's other meaning, despite Num Lock. */
export function hasShift(event: KeyboardEvent): boolean {
  const isDisguised = /^Numpad[1-9]$/.test(event.code) && !/^\d$/.test(event.key);
  return event.shiftKey || (isDisguised && event.getModifierState("NumLock"));
}

/** Ctrl, or Cmd on a Mac. */
export function hasControl(event: KeyboardEvent | MouseEvent): boolean {
  return event.ctrlKey || event.metaKey;
}

/**
 * The letter of a shortcut that is known by its name, such as Ctrl+Z, wherever the layout puts it.
 * In a script other than Latin, it is the letter that has the key's place in English.
 */
export function letterOf(event: KeyboardEvent): string | undefined {
  const isLatin = /^[ -~]$/.test(event.key);
  return (isLatin ? event.key : /^Key(.)$/.exec(event.code)?.[1])?.toLowerCase();
}
