import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

const latest = signal({ text: "", nth: 0 });

/** Has a screen reader say something, even if it has just said the same. */
export function announce(text: string): void {
  latest.value = { text, nth: latest.peek().nth + 1 };
}

export function Announcer(): JSX.Element {
  // The next screen must not repeat what this one said last.
  useLayoutEffect(() => () => announce(""), []);
  const { text, nth } = latest.value;
  return (
    <div class="unseen" role="status" aria-label="Moves and hints">
      <span key={nth}>{text}</span>
    </div>
  );
}
