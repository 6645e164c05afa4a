/**
 * Back closes a dialog. Opening one adds an entry to the history, for Back to take. A dialog that is
 * closed in another way leaves its entry for the next one, since removing it would race with
 * whatever the player does next; Back then passes over it.
 */

import { useLayoutEffect, useRef } from "preact/hooks";

const closers = new Set<() => void>();

/** Names the current entry, if a dialog added it. The entry before has that name as `beneath`. */
let added: number | undefined = history.state?.added;

addEventListener("popstate", () => {
  const hasLeftAdded = added !== undefined && history.state?.beneath === added;
  added = history.state?.added;
  if (hasLeftAdded && closers.size === 0) history.back();
  for (const close of closers) close();
});

export function useBackToClose(onClose: () => void): void {
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    if (added === undefined) {
      added = Math.random();
      history.replaceState({ ...history.state, beneath: added }, "");
      history.pushState({ ...history.state, beneath: undefined, added }, "");
    }
    const close = (): void => latest.current();
    closers.add(close);
    return () => void closers.delete(close);
  }, []);
}
