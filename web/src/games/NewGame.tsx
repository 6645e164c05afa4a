import type { Grade } from "nonet";
import { Game, grades } from "nonet/game";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reasonOf, run } from "../engine/engine";
import { today } from "./calendar";
import type { Listed } from "./saves";
import { begin, DAILY_GRADE, isTodays, resume } from "./session";
import { capitalised } from "./wording";

interface Props {
  games: Listed[];
  onOpened: () => void;
}

function standing(todays?: Listed): string {
  if (todays?.state.finished) return "Solved";
  return todays?.state.canUndo ? "Resume" : capitalised(DAILY_GRADE);
}

export function NewGame({ games, onOpened }: Props): JSX.Element {
  const [isMaking, setMaking] = useState(false);
  const [failure, setFailure] = useState("");
  const making = useRef<AbortController | undefined>(undefined);
  useLayoutEffect(() => () => making.current?.abort(), []);
  const todays = games.find(({ state }) => isTodays(state));

  async function make(grade: Grade, day?: string): Promise<void> {
    making.current?.abort();
    making.current = new AbortController();
    const { signal } = making.current;
    setMaking(true);
    setFailure("");
    try {
      const save = await run(
        (jobs) => (day ? jobs.dailyGame(day, grade) : jobs.newGame(grade)),
        signal,
      );
      begin(Game.open(save));
      onOpened();
    } catch (error) {
      if (signal.aborted) return;
      setMaking(false);
      setFailure(reasonOf(error));
    }
  }

  function cancel(): void {
    making.current?.abort();
    setMaking(false);
  }

  function openTodays(): void {
    if (todays) {
      resume(todays);
      onOpened();
    } else {
      void make(DAILY_GRADE, today());
    }
  }

  return (
    <section>
      <button type="button" class="primary todays" onClick={openTodays}>
        Today's puzzle <small>{standing(todays)}</small>
      </button>
      <h3>New puzzle</h3>
      <div class="games-buttons">
        {grades.map((grade) => (
          <button key={grade} type="button" onClick={() => make(grade)}>
            {capitalised(grade)}
          </button>
        ))}
      </div>
      <div class="making">
        <span role="status">{isMaking ? "Making a puzzle…" : failure}</span>
        {isMaking && (
          <button type="button" class="cancel" onClick={cancel}>
            Cancel
          </button>
        )}
      </div>
    </section>
  );
}
