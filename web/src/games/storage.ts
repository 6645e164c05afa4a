/**
 * Text under names, in `localStorage`, which has it before a key's handler returns. What the browser
 * refuses waits in memory, where it reads as if it were stored, and is tried again at each write.
 */

import { tell, warn, withdraw } from "../shell/Notices";

const PREFIX = "nonet:";
const NOT_STORED =
  "Your games are not being saved: this browser's storage is full or switched off. " +
  "You can play on, and export a game from Games.";

interface Write {
  text: string;
  /** A name to remove, but only once the text is safe. */
  replaces?: string;
}

const waiting = new Map<string, Write>();
let hasWarned = false;

/** Where storage is forbidden, even naming it throws. */
function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function isReplaced(name: string): boolean {
  return [...waiting.values()].some(({ replaces }) => replaces === name);
}

function flush(): void {
  for (const [name, { text, replaces }] of waiting) {
    if (isReplaced(name)) continue;
    attempt((storage) => {
      storage.setItem(PREFIX + name, text);
      if (replaces) storage.removeItem(PREFIX + replaces);
      waiting.delete(name);
    });
  }
  if (hasWarned === waiting.size > 0) return;
  hasWarned = !hasWarned;
  if (hasWarned) {
    warn(NOT_STORED);
  } else {
    withdraw(NOT_STORED);
    tell("Your games are being saved again.");
  }
}

export function read(name: string): string | undefined {
  const text = waiting.get(name)?.text;
  if (text !== undefined || isReplaced(name)) return text;
  return attempt((storage) => storage.getItem(PREFIX + name)) ?? undefined;
}

export function namesUnder(start: string): string[] {
  const stored = (attempt((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .filter((name) => !isReplaced(name));
  return [...new Set([...stored, ...waiting.keys()])].filter((name) => name.startsWith(start));
}

export function write(name: string, text: string, replaces?: string): void {
  const superseded = waiting.get(replaces ?? name);
  waiting.delete(replaces ?? name);
  waiting.set(name, { text, replaces: superseded?.replaces ?? replaces });
  flush();
}

export function remove(name: string): void {
  const replaces = waiting.get(name)?.replaces;
  waiting.delete(name);
  attempt((storage) => {
    storage.removeItem(PREFIX + name);
    if (replaces) storage.removeItem(PREFIX + replaces);
  });
  flush();
}

/** Calls `listener` whenever another tab may have written. A sleeping tab can miss the event. */
export function watch(listener: () => void): void {
  addEventListener("storage", listener);
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}

/** A part of a name that no other tab will choose. */
export function freshName(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}

/** Asks the browser not to clear the store when space runs short. Some browsers ask the player. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The members of a JSON object. Any other text has none. */
export function membersOf(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

watch(flush);
addEventListener("pagehide", flush);
