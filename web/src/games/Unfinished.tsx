import type { JSX } from "preact";
import { DeleteButton } from "./DeleteButton";
import type { Listed } from "./saves";
import { discard, isInHand, resume } from "./session";
import { duration, nameOf } from "./wording";

interface Props {
  games: Listed[];
  onOpened: () => void;
  onDeleted: () => void;
}

function summary(saved: Listed): string {
  const empty = saved.state.cells.filter(({ digit }) => digit === 0).length;
  const parts = [`${empty} to fill`, duration(saved.game.elapsed)];
  return (isInHand(saved) ? ["Playing", ...parts] : parts).join(" · ");
}

export function Unfinished({ games, onOpened, onDeleted }: Props): JSX.Element | null {
  const unfinished = games.filter(({ state }) => !state.finished);
  if (unfinished.length === 0) return null;
  return (
    <section>
      <h3>Unfinished</h3>
      <ul class="saves" aria-label="Unfinished games">
        {unfinished.map((saved) => (
          <li key={saved.name}>
            <button
              type="button"
              class="quiet save"
              onClick={() => {
                resume(saved);
                onOpened();
              }}
            >
              <span class="unseen">Resume </span>
              <span>{nameOf(saved.state)}</span>
              <small>{summary(saved)}</small>
            </button>
            <DeleteButton
              what={nameOf(saved.state)}
              onDelete={() => {
                discard(saved);
                onDeleted();
              }}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
