import { signal } from "@preact/signals";
import { grades } from "nonet/game";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { reasonOf, run } from "../engine/engine";
import { storedSignal } from "../games/stored";
import { download } from "../shell/download";
import { MOST_PUZZLES, makePdf, type Order } from "./order";
import "./print.css";

const PAPERS = { a4: "A4", letter: "Letter", a5: "A5", "6x9in": "6 × 9 in" };
const PER_PAGE = [1, 2, 4, 6] as const;
const BOOK = { sheet: false, count: 48 };
const SHEET = { sheet: true, count: 4 };

const order = storedSignal<Order>("print", {
  ...BOOK,
  title: "",
  grade: "mixed",
  paper: "a4",
  perPage: 4,
  answers: true,
});
/** Kept here, so that the work goes on while another screen is shown. */
const work = signal<{ made: number; of: number; stopper: AbortController }>();
const outcome = signal("");

function change(changes: Partial<Order>): void {
  order.value = { ...order.peek(), ...changes };
}

async function print(event: Event): Promise<void> {
  event.preventDefault();
  if (work.peek()) return;
  const [wanted, stopper] = [order.peek(), new AbortController()];
  const onProgress = (made: number): void => {
    work.value = { made, of: wanted.count, stopper };
  };
  onProgress(0);
  outcome.value = "";
  try {
    const pdf = await run((jobs) => makePdf(jobs, wanted, onProgress), stopper.signal);
    const name = wanted.sheet ? "sudoku-sheet.pdf" : "sudoku-book.pdf";
    download(name, "application/pdf", pdf as Uint8Array<ArrayBuffer>);
    outcome.value = `Downloaded ${name}.`;
  } catch (error) {
    outcome.value = stopper.signal.aborted ? "Stopped." : reasonOf(error);
  }
  work.value = undefined;
}

export function Print(): JSX.Element {
  const { sheet, title, count, grade, paper, perPage, answers } = order.value;
  return (
    <form class="page stack print" onSubmit={print}>
      <h1>Print</h1>
      <p class="muted">
        New classic 9×9 puzzles as a PDF, made on this device. Other sizes and variants cannot be
        printed yet.
      </p>
      <div class="pair">
        <button type="button" aria-pressed={!sheet} onClick={() => change(BOOK)}>
          Book
        </button>
        <button type="button" aria-pressed={sheet} onClick={() => change(SHEET)}>
          Sheet
        </button>
      </div>
      <label class="field">
        Title
        <input
          value={title}
          placeholder="Sudoku"
          maxLength={120}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </label>
      <div class="pair">
        <label class="field">
          Puzzles
          <input
            type="number"
            required
            min={1}
            max={MOST_PUZZLES}
            value={count || ""}
            onInput={(event) => change({ count: event.currentTarget.valueAsNumber || 0 })}
          />
        </label>
        <label class="field">
          Grade
          <select
            value={grade}
            onChange={(event) => change({ grade: event.currentTarget.value as Order["grade"] })}
          >
            <option value="mixed">mixed</option>
            {grades.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label class="field">
          Paper
          <select value={paper} onChange={(event) => change({ paper: event.currentTarget.value })}>
            {Object.entries(PAPERS).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          On each page
          <select
            value={perPage}
            onChange={(event) => change({ perPage: PER_PAGE[event.currentTarget.selectedIndex] })}
          >
            {PER_PAGE.map((number) => (
              <option key={number}>{number}</option>
            ))}
          </select>
        </label>
      </div>
      <label class="row choice">
        <input
          type="checkbox"
          checked={answers}
          onChange={(event) => change({ answers: event.currentTarget.checked })}
        />
        Answers at the back
      </label>
      <Progress />
      <p role="status">{outcome.value}</p>
    </form>
  );
}

/** The button stays while the work goes on, so that the focus has somewhere to be. */
function Progress(): JSX.Element {
  const going = work.value;
  const submit = useRef<HTMLButtonElement>(null);
  const stop = useRef<HTMLButtonElement>(null);
  if (!going && document.activeElement === stop.current) submit.current?.focus();
  return (
    <div class="row">
      <button ref={submit} type="submit" class="primary" aria-disabled={going !== undefined}>
        Download the PDF
      </button>
      {going && (
        <>
          <progress aria-label="Puzzles made" value={going.made} max={going.of} />
          <button ref={stop} type="button" onClick={() => going.stopper.abort()}>
            Stop
          </button>
        </>
      )}
    </div>
  );
}
