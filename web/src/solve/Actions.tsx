import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ShareDialog } from "../games/ShareDialog";
import { printPuzzle } from "../print/given";
import { addressOf } from "../shell/route";
import { draft } from "./draft";
import { ExportDialog } from "./ExportDialog";
import { PlayButton } from "./PlayButton";
import type { Findings } from "./useFindings";

/** Most need a puzzle with one solution, but work in progress can be exported. */
export function Actions({
  findings: { puzzle, checked },
}: {
  findings: Findings;
}): JSX.Element | null {
  const [dialog, setDialog] = useState<"share" | "export">();
  const { variant } = draft.value;
  if (!puzzle || !variant) return null;
  const [isSound, isPlayable] = [checked.result?.status === "unique", checked.result?.isPlayable];
  const close = (): void => setDialog(undefined);
  return (
    <div class="row actions">
      {isSound && (
        <a class="button primary" href={addressOf("solve", "steps")}>
          Explain
        </a>
      )}
      {isPlayable && <PlayButton puzzle={puzzle} text="Play" />}
      {isPlayable && (
        <button type="button" onClick={() => printPuzzle(puzzle, draft.peek())}>
          Print
        </button>
      )}
      {(isSound || isPlayable) && (
        <button type="button" onClick={() => setDialog("share")}>
          Share
        </button>
      )}
      <button type="button" onClick={() => setDialog("export")}>
        Export
      </button>
      {dialog === "share" && <ShareDialog puzzle={puzzle} onClose={close} />}
      {dialog === "export" && <ExportDialog variant={variant} onClose={close} />}
    </div>
  );
}
