import type { Check, Position, Rating } from "nonet";
import { cellName } from "nonet/game";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../engine/useJob";
import { ShareDialog } from "../games/ShareDialog";
import { techniqueName } from "../games/wording";
import { addressOf } from "../shell/route";
import { Waiting } from "../shell/Waiting";
import { BLANK, trouble, warnings } from "./draft";
import { PlayButton } from "./PlayButton";
import { Warnings } from "./Warnings";

/** What is known of the puzzle as it stands, and what can be done with it. */
export function Verdict({ position }: { position: Position }): JSX.Element {
  const isBlank = position.puzzle === BLANK && !position.candidates;
  const key = isBlank || trouble.value ? undefined : JSON.stringify(position);
  const checked = useJob(key, async (jobs) => ({
    whole: await jobs.check(position),
    givens: await jobs.check(position.puzzle),
  }));
  const { whole, givens } = checked.result ?? {};
  const isPlayable = givens?.status === "unique";
  const rated = useJob(isPlayable || whole?.status === "unique" ? key : undefined, (jobs) =>
    jobs.rate(isPlayable ? position.puzzle : position),
  );
  const [isSharing, setSharing] = useState(false);
  const isSound = whole?.status === "unique";
  const tone = trouble.value || (whole && whole.status !== "multiple" && !isSound) ? "bad" : "";

  return (
    <div class={`card stack verdict ${isSound ? "good" : tone}`}>
      <div role="status">
        <p>
          {trouble.value ||
            (isBlank && "Type the givens into the grid. A blank is 0.") ||
            (whole && givens && describe(whole, givens))}
        </p>
        <Warnings warnings={warnings.value} />
        {rated.result?.techniques && <RatingLine rating={rated.result} />}
      </div>
      <Waiting job={checked} text="Checking…" />
      <Waiting job={rated} text="Rating…" />
      {(isSound || isPlayable) && (
        <div class="row">
          {isSound && (
            <a class="button primary" href={addressOf("solve", "steps")}>
              Explain
            </a>
          )}
          {isPlayable && <PlayButton position={position} text="Play" />}
          <button type="button" onClick={() => setSharing(true)}>
            Share
          </button>
        </div>
      )}
      {isSharing && <ShareDialog position={position} onClose={() => setSharing(false)} />}
    </div>
  );
}

function describe(whole: Check, givens: Check): string {
  if (whole.clashes.length > 0) return `Digits clash: ${whole.clashes.map(cellName).join(", ")}.`;
  if (whole.status === "unique") return "It has one solution.";
  if (whole.status === "multiple") return "It has several solutions, so it needs more givens.";
  return givens.status === "unique"
    ? "The puzzle has one solution, but an entry or a mark is wrong. Play it, and a hint says which."
    : "It has no solution.";
}

function RatingLine({ rating }: { rating: Rating }): JSX.Element {
  return (
    <p>
      Rated <strong>{rating.er.toFixed(1)}</strong>, {rating.grade}.{" "}
      {rating.hardest && <span class="muted">Hardest step: {techniqueName(rating.hardest)}.</span>}
    </p>
  );
}
