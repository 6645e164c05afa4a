import type { JSX } from "preact";
import { game, state } from "./session";
import { streaks, timesByKind } from "./times";
import { counted, duration, levelOf } from "./wording";
import "./games.css";

/** The summary of a finished game. */
export function Finish({ onNewGame }: { onNewGame: () => void }): JSX.Element | null {
  const shown = state.value;
  const finished = game();
  if (!shown || !finished) return null;
  const { elapsed, hints } = finished;
  const best = timesByKind().get(shown.kind)?.[shown.grade]?.best;
  const isBest = !shown.headStart && best?.elapsed_ms === elapsed && best.hints === hints;
  const figures = [
    ["Time", duration(elapsed)],
    ["Hints", hints],
    ["Best", best ? duration(best.elapsed_ms) : "–"],
    ["Streak", counted(streaks().current, "day")],
  ];
  return (
    <section class="finish" aria-label="Result">
      <h2>Solved</h2>
      {isBest && <p class="finish-best">Your best {levelOf(shown)} time.</p>}
      {shown.headStart && <p class="muted">A head start sets no best time.</p>}
      <dl class="figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <button type="button" class="primary" onClick={onNewGame}>
        New game
      </button>
    </section>
  );
}
