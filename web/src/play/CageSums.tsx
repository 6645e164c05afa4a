/** The ways to make the sum of the cage at the cursor. */

import type { Combinations } from "nonet";
import type { JSX } from "preact";
import { game, state } from "../games/session";
import { counted } from "../games/wording";
import { announce } from "./Announcer";
import { cursor, showsSums, symbolOf } from "./view";

const NO_CAGE = "Choose a cell in a cage with a sum.";

function cagesAtCursor(): Combinations[] {
  // The game is no signal, but its state changes with each move.
  void state.value;
  return game()?.combinations(cursor.value) ?? [];
}

function headingOf({ sum, cells }: Combinations): string {
  return `${sum} in ${counted(cells.length, "cell")}:`;
}

function setsOf({ sets, more }: Combinations, between: string): string[] {
  if (sets.length === 0) return ["nothing fits the digits and marks"];
  const written = sets.map((set) => set.map(symbolOf).join(between));
  return more ? [...written, "and more"] : written;
}

export function toggleSums(): void {
  showsSums.value = !showsSums.peek();
  const spoken = cagesAtCursor().map((it) => `${headingOf(it)} ${setsOf(it, " ").join(", ")}.`);
  announce(showsSums.peek() ? spoken.join(" ") || NO_CAGE : "Combinations hidden.");
}

export function CageSums(): JSX.Element {
  const cages = cagesAtCursor();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls by keyboard.
    <section class="cage-sums scrolls" aria-label="Combinations" tabIndex={0}>
      {cages.length === 0 && <p class="muted">{NO_CAGE}</p>}
      {cages.map((cage) => (
        <p key={`${cage.cells}`}>
          <strong>{headingOf(cage)}</strong>
          {setsOf(cage, "").map((set) => (
            <span key={set}> {set}</span>
          ))}
        </p>
      ))}
    </section>
  );
}
