import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  what: string;
  onDelete: () => void;
}

/** Deleting cannot be undone, so it takes a second press. */
export function DeleteButton({ what, onDelete }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const label = isAsking ? "Really delete" : "Delete";
  return (
    <button
      type="button"
      class={isAsking ? "delete asking" : "delete quiet"}
      aria-label={`${label} ${what}`}
      onBlur={() => setAsking(false)}
      onClick={({ currentTarget }) => {
        if (!isAsking) return setAsking(true);
        // The button is about to go, and the focus would fall out of the dialog with it.
        currentTarget.closest("dialog")?.querySelector("button")?.focus({ preventScroll: true });
        onDelete();
      }}
    >
      {label}
    </button>
  );
}
