/** Small records with a version, such as settings. */

import { type Signal, signal } from "@preact/signals";
import { asides, setAside } from "./aside";
import { isObject, membersOf, read, watch, write } from "./storage";

const VERSION = 1;

export interface StoredRecord<Values> {
  /** Nothing, if there is no record or it had to be set aside. */
  load(): Values | undefined;
  store(values: Values): void;
}

/**
 * A record that was too new for an earlier version of the app comes back once it can be read.
 * `merge` joins it to what has been stored since.
 */
export function storedRecord<Values extends object>(
  name: string,
  what: string,
  isSound: (values: Record<string, unknown>) => boolean,
  merge: (restored: Values, since: Values) => Values,
): StoredRecord<Values> {
  function valuesIn(text: string): Values | undefined {
    const { version, values } = membersOf(text);
    const isReadable = version === VERSION && isObject(values) && isSound(values);
    return isReadable ? (values as Values) : undefined;
  }
  function load(): Values | undefined {
    const text = read(name);
    if (text === undefined) return undefined;
    const values = valuesIn(text);
    if (values) return values;
    const { version } = membersOf(text);
    const isNewer = typeof version === "number" && version > VERSION;
    setAside(name, text, what, isNewer ? "newer" : "damaged");
    return undefined;
  }
  function store(values: Values, replaces?: string): void {
    // Loading sets aside whatever must not be overwritten.
    load();
    write(name, JSON.stringify({ version: VERSION, values }), replaces);
  }
  for (const aside of asides()) {
    const restored = aside.from === name && aside.fault === "newer" && valuesIn(aside.text);
    if (!restored) continue;
    const since = load();
    store(since ? merge(restored, since) : restored, aside.name);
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
    (restored, since) => ({ ...restored, ...since }),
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
