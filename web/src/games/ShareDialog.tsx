import type { Position } from "nonet";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../shell/Dialog";
import { linkTo } from "./links";
import { game, state } from "./session";
import "./games.css";

interface Props {
  onClose: () => void;
  /** The game in hand, unless this is given. */
  position?: Position;
}

export function ShareDialog({ onClose, position: given }: Props): JSX.Element | null {
  const position = given ?? game()?.position();
  const [withProgress, setWithProgress] = useState(false);
  const [outcome, setOutcome] = useState("");
  const field = useRef<HTMLInputElement>(null);
  if (!position) return null;
  const bare = linkTo({ puzzle: position.puzzle });
  const whole = linkTo(position);
  const hasNotes =
    !given &&
    state.value?.cells.some((it) => [...it.centre, ...it.corner, ...it.colours].length > 0);
  const link = withProgress ? whole : bare;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied.");
    } catch {
      field.current?.select();
      setOutcome("The browser would not copy it. It is selected for you to copy.");
    }
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({ title: "A Sudoku", url: link });
    } catch (error) {
      const isDismissed = error instanceof DOMException && error.name === "AbortError";
      if (!isDismissed) await copy();
    }
  }

  return (
    <Dialog title="Share" onClose={onClose}>
      <div class="share">
        <p class="muted">The link holds the puzzle itself. Nothing is uploaded.</p>
        {whole !== bare && (
          <label class="share-choice">
            <input
              type="checkbox"
              checked={withProgress}
              onChange={(event) => {
                setWithProgress(event.currentTarget.checked);
                setOutcome("");
              }}
            />
            Include my progress
          </label>
        )}
        {hasNotes && (
          <p class="muted">
            A link leaves out corner marks, colours and centre marks jotted by hand. Export game, in
            Games, keeps them all.
          </p>
        )}
        <input
          class="link"
          ref={field}
          aria-label="Link"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="row">
          <button type="button" class="primary" onClick={copy}>
            Copy link
          </button>
          {"share" in navigator && (
            <button type="button" onClick={share}>
              Share…
            </button>
          )}
          <span role="status">{outcome}</span>
        </div>
      </div>
    </Dialog>
  );
}
