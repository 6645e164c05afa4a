/** Whether the reading can be played, and the ways into the game. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useJob } from "../engine/useJob";
import { state, tellIfKept } from "../games/session";
import { counted, sentence } from "../games/wording";
import { advanceHint } from "../play/hints";
import { PlayButton } from "../solve/PlayButton";
import { doubtful, position } from "./corrections";

interface Verdict {
  text: string;
  tone: "good" | "bad";
}

/** The library's reasons name every cell, and do not know that a digit may have been misread. */
function verdictOf(obstacle: string | null): Verdict {
  const bad = (text: string): Verdict => ({ text, tone: "bad" });
  if (obstacle === null) return { text: "The givens have one solution.", tone: "good" };
  if (/solved already/.test(obstacle)) return { text: "It is solved, and right.", tone: "good" };
  if (/no solution/.test(obstacle)) return bad("The givens have no solution. Is one misread?");
  if (/several/.test(obstacle)) return bad("The givens have several solutions. Is one missing?");
  return bad(sentence(obstacle));
}

export function Outcome(): JSX.Element {
  const [puzzle, doubts, other] = [position.value, doubtful.value.length, state.peek()];
  const { result, error } = useJob(JSON.stringify(puzzle), (jobs) => jobs.whyUnplayable(puzzle));
  // The last answer stands until the next, so that a correction makes nothing flicker.
  const latest = useRef(result);
  if (result !== undefined || error) latest.current = result;
  const obstacle = latest.current;
  const isBarred = typeof obstacle === "string";
  const verdict = obstacle === undefined ? undefined : verdictOf(obstacle);
  const tone = doubts > 0 && verdict?.tone !== "bad" ? "unsure" : verdict?.tone;
  return (
    <>
      <p class="review-status" data-tone={tone} role="status">
        {doubts > 0 && <strong>Check {counted(doubts, "cell")} marked “?”. </strong>}
        {verdict?.text ?? error}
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
