/** A puzzle of another size or with other rules: its picture, its verdict and its rules. */

import type { Check, Description } from "nonet";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { VariantPicture } from "../board/VariantPicture";
import { Waiting } from "../shell/Waiting";
import { showsSolution, warnings } from "./draft";
import type { VariantWork } from "./useVariant";
import { Warnings } from "./Warnings";

const TONES: Partial<Record<Check["status"], string>> = {
  unique: "good",
  none: "bad",
  invalid: "bad",
};

export function VariantBoard({ described, solved }: VariantWork): JSX.Element {
  const isSolved = showsSolution.value && solved.result?.solution !== undefined;
  const drawing = (isSolved ? solved : described).result?.drawing;
  if (!drawing) return <div class="square" />;
  const label = `A ${drawing.size}×${drawing.size} puzzle${isSolved ? ", solved" : ""}`;
  return <VariantPicture drawing={drawing} label={label} clashes={solved.result?.clashes ?? []} />;
}

export function VariantVerdict({ described, solved, retry }: VariantWork): JSX.Element {
  const [about, found] = [described.result, solved.result];
  const doubts = [...warnings.value, ...(found?.warnings ?? [])];
  // Stop goes when it is pressed, and would take the focus with it.
  const again = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) again.current?.focus({ preventScroll: true });
  }, [solved.error]);
  return (
    <>
      <div class={`card stack verdict ${(found && TONES[found.status]) ?? ""}`}>
        {about?.title && (
          <h2>
            <bdi>{about.title}</bdi> {about.author && <bdi class="muted">by {about.author}</bdi>}
          </h2>
        )}
        <div role="status">
          <p>{found ? verdictOf(found, doubts.length > 0) : about && "Not solved yet."}</p>
          <Warnings warnings={doubts} />
        </div>
        <Waiting job={described} text="Drawing…" />
        <Waiting job={solved} text="Solving… A few puzzles are beyond any search." />
        {solved.error && (
          <button ref={again} type="button" onClick={retry}>
            Try again
          </button>
        )}
        {about && found?.solution && (
          <Solution
            cells={found.solution}
            size={about.drawing.size}
            isOnly={found.status === "unique"}
          />
        )}
      </div>
      {about && <Rules {...about} />}
      <p class="muted">
        Playing, hints, ratings and printing are only for classic 9×9 puzzles so far.{" "}
        {about?.link && doubts.length === 0 && (
          <a href={about.link} target="_blank" rel="noreferrer">
            Play it in SudokuPad
          </a>
        )}
      </p>
    </>
  );
}

function verdictOf({ status, breach }: Check, isInDoubt: boolean): string {
  const it = isInDoubt ? "By the rules that were read, it" : "It";
  if (status === "unique") return `${it} has one solution.`;
  if (status === "multiple") return `${it} has several solutions.`;
  return breach ? `Its digits break a rule: ${breach}.` : `${it} has no solution.`;
}

interface SolutionProps {
  cells: string;
  size: number;
  isOnly: boolean;
}

function Solution({ cells, size, isOnly }: SolutionProps): JSX.Element {
  const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  return (
    <div>
      <label class="row toggle">
        <input
          type="checkbox"
          checked={showsSolution.value}
          onChange={({ currentTarget }) => {
            showsSolution.value = currentTarget.checked;
          }}
        />
        {isOnly ? "Show the solution" : "Show one of them"}
      </label>
      {showsSolution.value && (
        <details>
          <summary>As text</summary>
          <pre class="rows">{rows.join("\n")}</pre>
        </details>
      )}
    </div>
  );
}

function Rules({ statements, prose }: Description): JSX.Element {
  return (
    <section class="card rules" aria-label="Rules">
      <h2>Rules</h2>
      <ul>
        {statements.map((statement) => (
          <li key={statement}>{statement}</li>
        ))}
      </ul>
      {prose && (
        <details>
          <summary>The setter's words, which nonet does not read</summary>
          <p class="argument">{prose}</p>
        </details>
      )}
    </section>
  );
}
