import type { Grade } from "nonet";
import { Game, grades } from "nonet/game";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reasonOf, run } from "../engine/engine";
import { today } from "./calendar";
import { CLASSIC_KIND, isClassic, isKind, KindChoice } from "./KindChoice";
import type { Listed } from "./saves";
import { begin, DAILY_GRADE, isTodays, resume } from "./session";
import { storedSignal } from "./stored";
import { capitalised, sentence } from "./wording";

interface Props {
  games: Listed[];
  onOpened: () => void;
}

const kind = storedSignal("new-game", CLASSIC_KIND, isKind);

function standing(todays?: Listed): string {
  if (todays?.state.finished) return "Solved";
  return todays?.state.canUndo ? "Resume" : capitalised(DAILY_GRADE);
}

function failureOf(error: unknown, grade: Grade): string {
  const reason = sentence(reasonOf(error));
  if (!/a search finds no/i.test(reason)) return reason;
  return `${reason} Try ${grade === grades[0] ? "other rules" : "an easier grade"} or a larger size.`;
}

export function NewGame({ games, onOpened }: Props): JSX.Element {
  const [isMaking, setMaking] = useState(false);
  const [failure, setFailure] = useState("");
  const making = useRef<AbortController | undefined>(undefined);
  useLayoutEffect(() => () => making.current?.abort(), []);
  // On a phone, the choice of rules pushes it off the screen.
  const outcome = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isMaking || failure) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [isMaking, failure]);
  const todays = games.find(({ state }) => isTodays(state));

  async function make(grade: Grade, day?: string): Promise<void> {
    making.current?.abort();
    making.current = new AbortController();
    const { signal } = making.current;
    setMaking(true);
    setFailure("");
    try {
      const save = await run((jobs) => {
        if (day) return jobs.dailyGame(day, grade);
        const chosen = kind.peek();
        return isClassic(chosen) ? jobs.newGame(grade) : jobs.newVariantGame({ ...chosen, grade });
      }, signal);
      begin(Game.open(save));
      onOpened();
    } catch (error) {
      if (signal.aborted) return;
      setMaking(false);
      setFailure(failureOf(error, grade));
    }
  }

  function cancel(): void {
    making.current?.abort();
    setMaking(false);
    setFailure("");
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
      <KindChoice
        kind={kind.value}
        onChange={(chosen) => {
          kind.value = chosen;
          cancel();
        }}
      />
      <div class="games-buttons">
        {grades.map((grade) => (
          <button key={grade} type="button" onClick={() => make(grade)}>
            {capitalised(grade)}
          </button>
        ))}
      </div>
      <div class="making" ref={outcome}>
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
