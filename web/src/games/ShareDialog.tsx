import type { Position, Variant } from "nonet";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { run } from "../engine/engine";
import { copyFrom } from "../shell/copy";
import { Dialog } from "../shell/Dialog";
import { linkAround, linkTo, packedLinkTo } from "./links";
import { game, state } from "./session";
import "./games.css";

interface Props {
  onClose: () => void;
  /** The game in hand, unless this is given. */
  puzzle?: Position | Variant;
}

interface Links {
  bare: string;
  /** The same as `bare`, if there is no progress. */
  whole: string;
  /** A variant's link to SudokuPad, if its rules can be said there. */
  pad?: string;
}

function classicLinks(position: Position): Links {
  return { bare: linkTo({ puzzle: position.puzzle }), whole: linkTo(position) };
}

async function variantLinks(start: Variant, now: Variant): Promise<Links> {
  const pad = await run((jobs) => jobs.convert(start, { format: "link" })).catch(() => undefined);
  const bare = pad ? linkAround(pad) : await packedLinkTo(start);
  return { bare, whole: now.packed === start.packed ? bare : await packedLinkTo(now), pad };
}

/** A variant's links take a moment to make. */
function useLinks(given?: Position | Variant): Links | undefined {
  const [start, now] = [given ?? game()?.puzzle(), given ?? game()?.position()];
  const [made, setMade] = useState<Links>();
  useEffect(() => {
    if (start && now && "packed" in start && "packed" in now) {
      void variantLinks(start, now).then(setMade);
    }
  }, [JSON.stringify(now)]);
  return now && !("packed" in now) ? classicLinks(now) : made;
}

export function ShareDialog({ onClose, puzzle: given }: Props): JSX.Element {
  const { bare = "", whole = "", pad } = useLinks(given) ?? {};
  const [withProgress, setWithProgress] = useState(false);
  const [outcome, setOutcome] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const hasNotes =
    !given &&
    state.value?.cells.some((it) => [...it.centre, ...it.corner, ...it.colours].length > 0);
  const link = withProgress ? whole : bare;

  const copy = async (): Promise<void> => setOutcome(await copyFrom(field.current));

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
          placeholder="Making the link…"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="row">
          <button type="button" class="primary" disabled={!link} onClick={copy}>
            Copy link
          </button>
          {"share" in navigator && (
            <button type="button" disabled={!link} onClick={share}>
              Share…
            </button>
          )}
          <span role="status">{outcome}</span>
        </div>
        {pad && (
          <a href={pad} target="_blank" rel="noreferrer">
            Open it in SudokuPad
          </a>
        )}
      </div>
    </Dialog>
  );
}
