import { Game } from "nonet/game";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { reasonOf } from "../engine/engine";
import { download } from "../shell/download";
import { asides, describeAside } from "./aside";
import { today } from "./calendar";
import { DeleteButton } from "./DeleteButton";
import { begin, game } from "./session";
import { remove } from "./storage";
import { levelOf } from "./wording";

/** Browsers store about this much for a whole site. */
const LARGEST_SAVE_MB = 9;

interface Props {
  onOpened: () => void;
  onDeleted: () => void;
}

function exportGame(): void {
  const inHand = game();
  if (!inHand) return;
  const state = inHand.state();
  const level = levelOf(state).replaceAll("×", "x").replace(/\W+/g, "-");
  download(`nonet-${level}-${state.daily ?? today()}.json`, "application/json", inHand.save());
}

export function SaveFiles({ onOpened, onDeleted }: Props): JSX.Element {
  const [failure, setFailure] = useState("");
  const chooser = useRef<HTMLInputElement>(null);
  const setAside = asides();

  async function importGame(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      if (file.size > LARGEST_SAVE_MB * 1e6) throw new Error(`it is over ${LARGEST_SAVE_MB} MB`);
      begin(Game.open(await file.text()));
      onOpened();
    } catch (error) {
      setFailure(`${file.name} cannot be opened as a saved game: ${reasonOf(error)}`);
      // Otherwise choosing the same file again would do nothing.
      input.value = "";
    }
  }

  return (
    <section>
      <h3>Files</h3>
      <p class="muted">Carry a game to another device, or to nonet in a terminal.</p>
      <div class="games-buttons">
        <button type="button" onClick={exportGame}>
          Export game
        </button>
        <button type="button" onClick={() => chooser.current?.click()}>
          Import game
        </button>
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={(event) => importGame(event.currentTarget)}
      />
      {failure && (
        <p
          class="refusal"
          role="alert"
          ref={(alert) => alert?.scrollIntoView({ block: "nearest" })}
        >
          {failure}
        </p>
      )}
      {setAside.length > 0 && (
        <>
          <h3>Set aside</h3>
          <ul class="saves" aria-label="Set aside">
            {setAside.map((aside) => (
              <li key={aside.name}>
                <button
                  type="button"
                  class="quiet save"
                  onClick={() => download("nonet-set-aside.json", "application/json", aside.text)}
                >
                  <span>{describeAside(aside)}</span>
                  <small>Download it, unchanged</small>
                </button>
                <DeleteButton
                  what={describeAside(aside)}
                  onDelete={() => {
                    remove(aside.name);
                    onDeleted();
                  }}
                />
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
