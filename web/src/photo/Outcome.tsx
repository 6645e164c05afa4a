/** Whether the reading can be played, and the ways into the game. */

import type { GameStatus } from "nonet";
import type { JSX } from "preact";
import { state, tellIfKept } from "../games/session";
import { counted } from "../games/wording";
import { advanceHint } from "../play/hints";
import { PlayButton } from "../solve/PlayButton";
import { doubtful, position, status } from "./corrections";

function verdictOf(found: GameStatus, hasEntries: boolean): string {
  const orEntry = hasEntries ? ", or read as an entry" : "";
  return {
    unique: "The givens have one solution.",
    solved: "It is solved, and right.",
    none: "The givens have no solution. Is one misread, or really an entry?",
    multiple: `The givens have several solutions. Is one missing${orEntry}?`,
  }[found];
}

function toneOf(found: GameStatus, doubts: number): string {
  if (found === "none" || found === "multiple") return "bad";
  return doubts > 0 ? "unsure" : "good";
}

export function Outcome({ isOneOfSeveral }: { isOneOfSeveral: boolean }): JSX.Element {
  const [puzzle, doubts, other] = [position.value, doubtful.value.length, state.peek()];
  const isBarred = status.value !== "unique";
  return (
    <>
      <p class="review-status" data-tone={toneOf(status.value, doubts)} role="status">
        {doubts > 0 && <strong>Check {counted(doubts, "cell")} marked “?”. </strong>}
        {verdictOf(status.value, puzzle.entries !== undefined)}
        {isOneOfSeveral && (
          <span class="review-several"> There are other grids: Corners picks one.</span>
        )}
      </p>
      <div class="review-actions">
        <PlayButton
          puzzle={puzzle}
          text="Play on"
          class="primary"
          disabled={isBarred}
          onStarted={() => tellIfKept(other)}
        />
        <PlayButton puzzle={puzzle} text="Get a hint" disabled={isBarred} onStarted={advanceHint} />
      </div>
    </>
  );
}
