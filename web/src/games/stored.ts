/** Small records with a version, such as settings. */

import { type Signal, signal } from "@preact/signals";
import { setAside } from "./aside";
import { isObject, membersOf, read, watch, write } from "./storage";

const VERSION = 1;

export interface StoredRecord<Values> {
  /** Nothing, if there is no record or it had to be set aside. */
  load(): Values | undefined;
  store(values: Values): void;
}

export function storedRecord<Values extends object>(
  name: string,
  what: string,
  isSound: (values: Record<string, unknown>) => boolean,
): StoredRecord<Values> {
  function load(): Values | undefined {
    const text = read(name);
    if (text === undefined) return undefined;
    const { version, values } = membersOf(text);
    if (version === VERSION && isObject(values) && isSound(values)) return values as Values;
    const isNewer = typeof version === "number" && version > VERSION;
    setAside(name, text, what, isNewer ? "newer" : "damaged");
    return undefined;
  }
  function store(values: Values): void {
    // Loading sets aside whatever must not be overwritten.
    load();
    write(name, JSON.stringify({ version: VERSION, values }));
  }
  return { load, store };
}

/** Settings that last, and that every tab shares. A stored value must have its default's type. */
export function storedSignal<T extends object>(
  name: string,
  defaults: T,
  isSound: (values: T) => boolean = () => true,
): Signal<T> {
  const hasTypes = (values: Record<string, unknown>): boolean =>
    Object.entries(defaults).every(
      ([key, usual]) => !(key in values) || typeof values[key] === typeof usual,
    );
  const record = storedRecord<T>(
    `settings:${name}`,
    "record of settings",
    (values) => hasTypes(values) && isSound({ ...defaults, ...values }),
  );
  let stored: T = { ...defaults, ...record.load() };
  const settings = signal(stored);
  settings.subscribe((values) => {
    if (values === stored) return;
    stored = values;
    record.store(values);
  });
  watch(() => {
    const loaded = record.load();
    const theirs = loaded ? { ...defaults, ...loaded } : stored;
    if (JSON.stringify(theirs) === JSON.stringify(stored)) return;
    stored = theirs;
    settings.value = theirs;
  });
  return settings;
}
